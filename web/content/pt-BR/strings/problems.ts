export default {
  out_of_range: "Use um número de {min} a {max}.",
  not_whole_in_range: "Use um número inteiro de {min} a {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "Texto longo demais: use no máximo {max} palavras.",
  too_many_characters: "Texto longo demais: use no máximo {max} caracteres.",
  out_of_memory: "Faltou memória neste aparelho. Tente um tamanho menor.",
  wasm_blocked:
    "A política de segurança deste site bloqueia o WebAssembly, que calcula todos os números daqui. Quem administra o site precisa incluir 'wasm-unsafe-eval' em script-src, na Content-Security-Policy.",
  wasm_unsupported:
    "Este navegador não roda o WebAssembly que calcula todos os números daqui. Use Safari 16.4, Chrome 111, Firefox 125 ou mais recente.",
  unexpected: "Algo deu errado ({code}). Clique em Reiniciar ou recarregue a página.",
};
