import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Quem foi?",
  title: "Dois modelos, treinados agora",
  settings: {
    pattern: "Tipo de frase",
    doer: "Quem age",
    other: "O outro personagem",
    verb: "Verbo",
  },
  whoDid: "Quem {verb}?",
  didTheyWin: "O time venceu?",
  unfamiliar: "Esta ordem é nova para os modelos: não havia nada assim no treino.",
  names: { none: "Sem posição", sinusoidal: "Com posição" },
  verdicts: {
    right: "certo",
    wrong: "errado",
    lucky: "certo por sorte",
    guess: "sem resposta clara",
  },
  guessing: "chutando",
  aGuess: "no chute",
  byLuck: "por sorte",
  accuracy: "{share} de acerto no teste",
  replace: "Outras palavras",
  buttons: {
    swap: "Trocar os dois",
    move: "Mover o “não”",
    passive: "Passiva",
    active: "Ativa",
    won: "Com “não”",
    who: "Voltar ao “quem?”",
  },
  captions: {
    training: "Os dois modelos estão aprendendo agora, no seu aparelho…",
    first: "Com posição, a resposta é “{word}”, com {share} de certeza.",
    trySwapping: "Agora troque os dois de lugar e compare.",
    tryMoving: "Agora mova o “não” e compare.",
    unmoved: "Sem posição, a resposta é idêntica à de antes.",
    lucky: "Sem posição, a resposta é idêntica: acertou por sorte.",
    changed: "Com posição, ela passou de “{earlier}” para “{word}”.",
    torn: "Com posição, agora ele só consegue chutar.",
    kept: "Com posição, continua “{word}”, com {share} de certeza.",
  },
  how: "Como foram treinados",
  method:
    "Cada um deu {steps} passos de treino com frases de uma pequena gramática, do mesmo ponto de partida e com os mesmos exemplos. As curvinhas mostram o acerto em um teste, com duplas de personagens que o treino nunca viu. Toda frase tem uma gêmea com as mesmas palavras e a outra resposta, e por isso só as palavras não passam de 50%. Todos os personagens são masculinos, senão a concordância (“mordida pelo”) entregaria a resposta.",
};

export const questions: QuestionWords = {
  "twin-sentences": {
    stem: "Um modelo sem posição precisa dizer quem mordeu em “o cão mordeu o homem” e em “o homem mordeu o cão”. No máximo, quantas ele acerta?",
    options: {
      half: { text: "Uma.", feedback: "Ele dá a mesma resposta às duas, e ela só serve para uma." },
      all: {
        text: "As duas, com treino suficiente.",
        feedback: "Treinar não adianta: as duas frases chegam a ele como a mesma entrada.",
      },
      none: { text: "Nenhuma.", feedback: "Ele pode dizer sempre “cão” e acertar uma." },
    },
  },
};
