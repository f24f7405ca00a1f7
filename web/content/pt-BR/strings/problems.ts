export default {
  out_of_range: "Use um número de {min} a {max}.",
  not_whole_in_range: "Use um número inteiro de {min} a {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "Texto longo demais: use no máximo {max} palavras.",
  too_many_characters: "Texto longo demais: use no máximo {max} caracteres.",
  none_chosen: "Escolha pelo menos um.",
  heads_do_not_divide:
    "A largura precisa se dividir igualmente entre as cabeças. Com esta largura, o número de cabeças pode ser {choices}.",
  head_too_narrow:
    "O RoPE precisa de duas dimensões por cabeça. Com esta largura, o máximo de cabeças é {max}.",
  too_little_text:
    "Há pouco texto para este comprimento de treino: são necessários pelo menos {min} caracteres.",
  too_much_memory:
    "Estes modelos precisariam de mais de {max} MB de memória. Use menos esquemas ou sementes, ou um modelo menor.",
  unknown_symbols: "Os modelos nunca viram “{found}” no treino e não conseguem ler esse símbolo.",
  diverged: "O treino divergiu. Tente uma taxa de aprendizado menor.",
  worker_died:
    "O processo de treino parou de responder, talvez por falta de memória. Você pode recomeçar.",
  table_ends:
    "A tabela aprendida acaba em {max} linhas e não tem nada para uma frase mais longa. Uma fórmula teria.",
  too_few_words:
    "Este texto é curto demais: precisa de pelo menos {min} palavras diferentes que apareçam duas vezes.",
  widths_differ:
    "Seus vetores de palavras têm {min} dimensões, e sua tabela aprendida, {max}; não dá para somá-los. Treine a tabela com a mesma largura.",
  out_of_memory: "Faltou memória neste aparelho. Tente um tamanho menor.",
  wasm_blocked:
    "A política de segurança deste site bloqueia o WebAssembly, que calcula todos os números daqui. Quem administra o site precisa incluir 'wasm-unsafe-eval' em script-src, na Content-Security-Policy.",
  wasm_unsupported:
    "Este navegador não roda o WebAssembly que calcula todos os números daqui. Use Safari 16.4, Chrome 111, Firefox 125 ou mais recente.",
  unexpected: "Algo deu errado ({code}). Clique em Reiniciar ou recarregue a página.",
};
