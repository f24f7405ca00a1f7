export default {
  title: "Confira uma tabela senoidal",
  open: "Abra ou solte aqui sua tabela",
  formats: "CSV, texto ou JSON de até 64 MB, .npy ou .safetensors. Nada sai do seu aparelho.",
  paste: "Ou cole aqui, como o NumPy ou o PyTorch imprimem",
  example: "A sua ou um exemplo",
  examples: {
    none: "Sua tabela",
    paper: "A do artigo",
    split: "A de uma biblioteca",
    degrees: "Exercício 1",
    column: "Exercício 2",
  },
  awaited: "Abra ou cole sua tabela abaixo. O desenho e o diagnóstico aparecem aqui.",
  formulas: "A fórmula dela e a do artigo",
  numbers: "Os números deste exemplo",
  snippets: "Código de uma tabela correta",
  verdicts: {
    correct: "Correta: é a tabela do artigo.",
    convention: "Não é a tabela do artigo, mas é uma convenção conhecida.",
    mistake: "Há um erro.",
    unrecognized: "Esta tabela não segue nenhuma fórmula conhecida.",
  },
  yours: "Sua tabela",
  papers: "O artigo",
  difference: "Esta tabela menos a do artigo",
  row: "Linha",
  column: "Coluna",
  letters: "p é a posição; j, a coluna; i, o par dela; d, a largura; e h, a metade de d.",
  inDegrees: "em graus",
  layouts: {
    interleaved: "sen θ e cos θ em colunas alternadas",
    split: "todos os sen θ, depois os cos θ",
    "cosines-first": "todos os cos θ, depois os sen θ",
    "alternating-rows": "sen θ e cos θ em linhas alternadas",
  },
  firstDifference:
    "A primeira célula diferente é a da linha {row}, coluna {column}: vale {found}, e no artigo, {expected}.",
  alternative: "Os mesmos números também saem de: {causes}.",
  inconclusive:
    "A tabela é pequena ou arredondada demais para ter certeza. Tente mais posições, mais dimensões ou mais casas decimais.",
  padded:
    "A largura ímpar termina em uma coluna de zeros, onde outras terminam em um seno. Não há padrão para isso.",
  unrecognizedAdvice:
    "Confira se ela tem só os vetores de posição, sem embeddings somados, escala ou dropout. Uma tabela aprendida não tem fórmula.",
  kinds: {
    split: {
      name: "Senos, depois cossenos",
      advice:
        "Modelos reais fazem assim. Para igualar o artigo, ponha os senos nas colunas pares e os cossenos nas ímpares.",
    },
    "cosines-first": {
      name: "Cossenos, depois senos",
      advice:
        "Modelos reais fazem assim. Para igualar o artigo, ponha os senos nas colunas pares e os cossenos nas ímpares.",
    },
    tensor2tensor: {
      name: "Disposição do Tensor2Tensor",
      advice:
        "É a do codificador do Whisper. Para igualar o artigo, intercale as colunas e use o expoente 2i/d.",
    },
    offset: {
      name: "A primeira linha é a posição {offset}",
      advice:
        "Alguns modelos reservam linhas. Para igualar o artigo, conte as posições a partir de 0.",
    },
    "other-base": {
      name: "Base {base}",
      advice: "Qualquer base grande funciona. A do artigo é 10000.",
    },
    "zero-first-row": {
      name: "Primeira linha zerada",
      advice: "Alguns modelos a reservam para o padding. No artigo, ela é 0, 1, 0, 1…",
    },
    transposed: {
      name: "Transposta",
      advice: "As posições estão nas colunas. Dê uma linha a cada posição.",
    },
    degrees: {
      name: "Ângulos em graus",
      advice: "O ângulo já está em radianos: não o converta.",
    },
    "column-as-pair": {
      name: "A coluna no lugar do par",
      advice:
        "O expoente tem 2j onde deveria ter 2i. Use i = j // 2, para que o seno e seu cosseno tenham a mesma frequência.",
    },
    "exponent-doubled": {
      name: "Expoente dobrado",
      advice: "Se o seu laço já anda de 2 em 2, a variável dele é 2i: não a dobre de novo.",
    },
    "unpaired-cosine": {
      name: "Cada cosseno com sua própria frequência",
      advice:
        "O expoente é j/d. Use 2 * (j // 2) / d, para que o cosseno tenha a frequência do seu seno.",
    },
    "inverted-frequency": {
      name: "Frequência invertida",
      advice:
        "Divida a posição por 10000^(2i/d), em vez de multiplicar. Confira o sinal do expoente.",
    },
    "integer-exponent": {
      name: "Todas as frequências valem 1",
      advice: "O expoente foi arredondado para 0. Divida com /, não com //.",
    },
    "alternating-rows": {
      name: "Seno e cosseno alternam por linha",
      advice: "Par e ímpar se referem às colunas: escreva pe[:, 0::2], não pe[0::2].",
    },
    "low-precision": {
      name: "Posições arredondadas para 16 bits",
      advice: "Linhas vizinhas ficam iguais. Calcule a tabela em float32 e converta só depois.",
    },
  },
};
