export default {
  help: `Uso:
  posenc [--port N]   Serve a aula neste computador e mostra o endereço.

Opções:
  --lang en|pt-BR     O idioma das mensagens.
  --help              Este texto.`,
  running: "O posenc está rodando em {address} (Ctrl+C encerra)",
  portTaken: "Não foi possível usar a porta {port}. Escolha outra com --port.",
  unknown: "Não entendi “{word}”. Veja posenc --help.",
};
