import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Imagens",
  title: "Uma imagem em recortes",
  parts: {
    patches: "1 · Recortes",
    similarity: "2 · Vizinhos",
    race: "3 · Treino",
    vit: "4 · Um ViT real",
  },
  shuffle: "Embaralhar",
  restore: "Pôr de volta",
  patch: "Recorte",
  picture: "Um barco a vela, dividido em cinco linhas de cinco recortes.",
  shuffledPicture: "Os recortes do barco a vela, fora de ordem.",
  whole:
    "Um Transformer lê esta imagem como {count} tokens, linha a linha. Será que ele nota se embaralharmos?",
  shuffled:
    "Sem posições, é a mesma imagem: a saída média de um Transformer sem treino muda {without}. Com posições, muda {with}.",
  maps: { line: "1D: um número", square: "2D: linha, coluna" },
  place: "Linha {row}, coluna {column}:",
  pick: "Escolha um recorte. Quanto mais o vetor de posição de outro se parece com o dele, mais nítido o outro fica. O número é o cosseno.",
  neighbours:
    "Em 1D, o vizinho da mesma linha tem {beside}, mas o da mesma coluna tem só {over}. Em 2D, eles têm {besideOnGrid} e {overOnGrid}.",
  recorded: "Gravação de {model}",
  tiles:
    "Cada recorte tem um quadrinho: um mapa da imagem, vermelho onde os vetores de posição se parecem com o dele. Escolha um.",
  learnedGrid:
    "Este ViT numerava os recortes em fila, mas as cruzes mostram que aprendeu linhas e colunas. O recorte escolhido tem {beside} com o da esquerda e {over} com o de cima, {side} tokens atrás.",
  asked: {
    ask: "Depois de treinar em 5 × 5, quem consegue ler 7 × 7?",
    brief: "Cada recorte deve responder o dígito de cima.",
    guesses: { a: "Os esquemas 1D conseguem", b: "Só os esquemas 2D", c: "Nenhum deles" },
  },
  task: "O barco a vela, com um dígito em cada recorte. O recorte do meio aponta para o de cima.",
  back: "Resposta: {digit}, que está {count} tokens atrás.",
  trainedOn: "Treino: {side} × {side}",
  testedOn: "Inédita: {side} × {side}",
  verdicts: {
    a: "Surpresa: um esquema 1D generalizou.",
    b: "Só as posições 2D generalizaram.",
    c: "Desta vez, nenhum generalizou bem.",
    numbers: "Em {side} × {side}, o melhor esquema 2D acertou {grid}, e o melhor 1D, {line}.",
    reason: "Em 1D, “em cima” ficava {trained} tokens atrás; agora fica {side}.",
  },
};

export const questions: QuestionWords = {
  "above-in-one-dimension": {
    stem: "Um modelo com posições 1D aprendeu a olhar o recorte de cima numa grade 5 × 5. Para onde ele olha numa 7 × 7?",
    options: {
      five: {
        text: "Para cinco tokens atrás.",
        feedback: "Em 5 × 5, isso era “em cima”. Em 7 × 7, erra por duas colunas.",
      },
      above: {
        text: "Ainda para o recorte de cima, como aprendeu.",
        feedback:
          "Ele não tem linhas nem colunas, só uma contagem, e “em cima” agora fica sete atrás.",
      },
      all: {
        text: "Para todos os recortes por igual.",
        feedback: "Ele mantém o hábito que aprendeu, embora agora esteja errado.",
      },
    },
  },
};
