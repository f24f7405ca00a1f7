import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Ordem das palavras",
  title: "As mesmas palavras em duas ordens, no mesmo bloco de atenção",
  preset: "Exemplo",
  presets: {
    scrambled: "Uma frase embaralhada",
    negation: "Onde fica o “não”",
    repeated: "Uma palavra repetida",
    own: "Minha própria frase",
  },
  pairs: {
    scrambled: ["Eu comi antes de dormir", "dormir antes Eu de comi"],
    negation: ["Eu não estudei e eu passei", "Eu estudei e eu não passei"],
    repeated: ["O cão mordeu o homem", "O homem mordeu o cão"],
  },
  example: "Só ela disse que ele mentiu",
  seed: "Semente do sorteio",
  shuffle: "Embaralhar",
  diagram:
    "A saída do bloco para cada palavra nas duas ordens, com linhas ligando a mesma palavra.",
  original: "Original",
  reordered: "Reordenada",
  change: "Mudou",
  mean: "Média",
  moved: "“{word}”, da posição {from} para a {to}: a saída mudou {difference}.",
  key: "Cada faixa é a saída de um bloco não treinado para uma palavra. “Mudou” é a distância entre as duas saídas dessa palavra.",
  firstRows: "O desenho mostra as primeiras {count} palavras; a conta usa todas.",
  tooShort: "Digite pelo menos duas palavras, para haver uma ordem a trocar.",
  captions: {
    same: "Nenhuma saída mudou, e a diferença entre as duas médias é {pooled}, que é só arredondamento do computador. O bloco enxerga palavras soltas.",
    different:
      "Saídas que mudaram: {changed} de {total}. A diferença entre as duas médias é {pooled}. Agora o bloco distingue as frases.",
    identical: "Só trocaram de lugar ocorrências da mesma palavra: a frase continua idêntica.",
    copiesSame: "Até as duas ocorrências de “{word}” têm a mesma saída.",
    copiesDifferent: "As duas ocorrências de “{word}” têm saídas diferentes.",
  },
};

export const questions: QuestionWords = {
  "why-positions": {
    stem: "Por que é preciso informar ao Transformer a posição de cada token?",
    options: {
      parallel: {
        text: "Ele recebe todos os tokens de uma vez, e uma frase embaralhada pareceria igual.",
        feedback:
          "A atenção compara cada token com todos os outros, e nada nessa comparação depende de onde eles estão.",
      },
      forgets: {
        text: "Ele lê uma palavra de cada vez e, em frases longas, acaba esquecendo as primeiras.",
        feedback:
          "Isso descreve uma RNN, que ganha a ordem de graça por ler em sequência. O Transformer não lê em sequência.",
      },
      meaning: {
        text: "Sem a posição, o embedding não conseguiria dizer o que a palavra significa.",
        feedback: "O embedding já carrega o significado. O que falta a ele é o lugar da palavra.",
      },
      speed: {
        text: "As posições dizem à atenção quais palavras distantes pular, o que a acelera.",
        feedback: "Nada é pulado: a atenção compara todos os pares, com ou sem posições.",
      },
    },
    model:
      "O Transformer processa todos os tokens em paralelo, ao contrário de uma RNN, que lê um depois do outro. Sozinha, a atenção os trata como um saco de palavras: embaralhar a frase daria a cada palavra a mesma saída. Para a ordem contar, a posição precisa ser colocada na entrada.",
    keyPoints: [
      "Ele processa todos os tokens de uma vez, em paralelo.",
      "A RNN obtém a ordem lendo palavra por palavra; o Transformer, não.",
      "Sem posições, uma frase embaralhada parece igual.",
    ],
  },
  "shuffle-output": {
    stem: "Sem posições e sem máscara, você embaralha uma frase. O que acontece com as saídas do bloco?",
    options: {
      permuted: {
        text: "Cada palavra mantém sua saída, no novo lugar.",
        feedback: "As saídas são embaralhadas junto com as palavras, e nenhuma delas muda.",
      },
      neighbours: {
        text: "Mudam um pouco, já que cada palavra tem novas vizinhas.",
        feedback: "A atenção não sabe o que é vizinha: vê todas as outras palavras do mesmo jeito.",
      },
      training: {
        text: "Só ficam iguais até o bloco ser treinado.",
        feedback: "Treino nenhum resolve: a ordem nem chega ao bloco.",
      },
      equal: {
        text: "Todas as palavras passam a ter a mesma saída.",
        feedback: "Palavras diferentes continuam com saídas diferentes. Só a ordem se perde.",
      },
    },
  },
  "causal-leak": {
    stem: "Um Transformer com máscara causal consegue captar algo da ordem mesmo sem vetores de posição.",
    feedback:
      "Com a máscara, cada palavra só vê as anteriores, e a quantidade delas indica mais ou menos onde ela está.",
  },
  "average-order": {
    stem: "Sem posição, por que embaralhar as palavras não muda a mistura da atenção?",
    options: {
      travels: {
        text: "Cada palavra mantém seu peso, e a ordem das parcelas não altera a soma.",
        feedback: "A pontuação depende das duas palavras, e não de onde elas estão.",
      },
      equal: {
        text: "Todas as palavras recebem o mesmo peso.",
        feedback: "Os pesos são diferentes. Eles só acompanham as palavras.",
      },
      sorted: {
        text: "O modelo põe as palavras de volta em ordem antes.",
        feedback: "Ele não tem como saber qual era a ordem.",
      },
    },
  },
};
