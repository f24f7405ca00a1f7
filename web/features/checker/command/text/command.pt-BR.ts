export default {
  help: `Uso:
  posenc [--port N]   Serve a aula neste computador e mostra o endereço.
  posenc check ARQ…   Confere uma tabela senoidal, um cache do RoPE, o viés do ALiBi ou a saída de uma
                      função (CSV, texto, JSON, .npy, .npz, .pt, .safetensors), um por linha.
                      Sai com 0 se todos estão corretos ou seguem uma convenção, 2 se algum não
                      pôde ser lido, 1 se algum tem um erro ou não é reconhecido, e 3 se depende.

Opções:
  --input ARQ         O que a função recebeu, quando ARQ é o que ela devolveu.
  --time-axis N       O eixo das posições na entrada, a partir de 0. Sem ele, o eixo é deduzido.
  --base B            A base pretendida. Qualquer outra passa a ser um erro.
  --expect table|rope O que o código deveria ser: tabela ou RoPE. Resolve o “depende”.
  --json              Mostra cada diagnóstico em uma linha de JSON.
  --lang en|pt-BR     O idioma das mensagens.
  --help              Este texto.`,
  running: "O posenc está rodando em {address} (Ctrl+C encerra)",
  portTaken: "Não foi possível usar a porta {port}. Escolha outra com --port.",
  noFile: "Indique o arquivo a conferir: posenc check ARQ.",
  noInput: "Indique o arquivo da entrada: --input ARQ.",
  badAxis: "--time-axis recebe um número inteiro, como 1.",
  timeAxis: "tempo no eixo {axis}",
  badExpect: "--expect recebe table ou rope.",
  settle: "Diga o que você queria com --expect table, --expect rope ou --base B.",
  differing: "Os pares que diferem, em radianos por posição",
  morePairs: "(--json lista os demais)",
  unknown: "Não entendi “{word}”. Veja posenc --help.",
};
