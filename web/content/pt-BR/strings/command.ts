export default {
  help: `Uso:
  posenc [--port N]   Serve a aula neste computador e mostra o endereço.
  posenc check ARQ    Confere uma tabela senoidal (CSV, texto, JSON, .npy, .safetensors).
                      Sai com 0 se ela está correta ou segue uma convenção, 1 se tem um erro
                      ou não é reconhecida, e 2 se não pôde ser lida.

Opções:
  --json              Mostra o diagnóstico em JSON.
  --lang en|pt-BR     O idioma das mensagens.
  --help              Este texto.`,
  running: "O posenc está rodando em {address} (Ctrl+C encerra)",
  portTaken: "Não foi possível usar a porta {port}. Escolha outra com --port.",
  noFile: "Indique o arquivo a conferir: posenc check ARQ.",
  unknown: "Não entendi “{word}”. Veja posenc --help.",
};
