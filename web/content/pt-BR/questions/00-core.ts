import type { Question } from "../../../features/quiz/questions.ts";
import { bothWays } from "../../both-ways.ts";

export default [
  ...bothWays({
    id: "why-positions",
    chapter: "order",
    stem: "Por que é preciso informar ao Transformer a posição de cada token?",
    link: { figure: "order", settings: { preset: "repeated" } },
    options: [
      {
        id: "parallel",
        correct: true,
        text: "Ele recebe todos os tokens de uma vez, e uma frase embaralhada pareceria igual.",
        feedback:
          "A atenção compara cada token com todos os outros, e nada nessa comparação depende de onde eles estão.",
      },
      {
        id: "forgets",
        text: "Ele lê uma palavra de cada vez e, em frases longas, acaba esquecendo as primeiras.",
        feedback:
          "Isso descreve uma RNN, que ganha a ordem de graça por ler em sequência. O Transformer não lê em sequência.",
      },
      {
        id: "meaning",
        text: "Sem a posição, o embedding não conseguiria dizer o que a palavra significa.",
        feedback: "O embedding já carrega o significado. O que falta a ele é o lugar da palavra.",
      },
      {
        id: "speed",
        text: "As posições dizem à atenção quais palavras distantes pular, o que a acelera.",
        feedback: "Nada é pulado: a atenção compara todos os pares, com ou sem posições.",
      },
    ],
    model:
      "O Transformer processa todos os tokens em paralelo, ao contrário de uma RNN, que lê um depois do outro. Sozinha, a atenção os trata como um saco de palavras: embaralhar a frase daria a cada palavra a mesma saída. Para a ordem contar, a posição precisa ser colocada na entrada.",
    keyPoints: [
      "Ele processa todos os tokens de uma vez, em paralelo.",
      "A RNN obtém a ordem lendo palavra por palavra; o Transformer, não.",
      "Sem posições, uma frase embaralhada parece igual.",
    ],
  }),
  ...bothWays({
    id: "sinusoid-idea",
    chapter: "heatmap",
    stem: "Qual é a ideia por trás do esquema de senos e cossenos?",
    link: { figure: "waves", settings: {} },
    options: [
      {
        id: "signature",
        correct: true,
        text: "Ondas de várias frequências dão a cada posição uma assinatura própria.",
        feedback:
          "Uma onda se repete, mas o conjunto não. A assinatura sai de uma fórmula, e dá para ler distâncias nela.",
      },
      {
        id: "alternate",
        text: "Os tokens em posição par recebem um seno, e os em posição ímpar, um cosseno.",
        feedback:
          "Par e ímpar se referem às dimensões, não aos tokens. Toda posição recebe senos e cossenos.",
      },
      {
        id: "concatenate",
        text: "Um seno e um cosseno são concatenados ao embedding, como duas dimensões a mais.",
        feedback:
          "O vetor de posição tem o tamanho do embedding e é somado a ele. Nada é concatenado.",
      },
      {
        id: "frequencies",
        text: "Em cada par, o seno gira depressa e o cosseno gira devagar.",
        feedback:
          "O seno e o cosseno de um par têm a mesma frequência. É de um par para o seguinte que ela diminui.",
      },
    ],
    model:
      "Cada par de dimensões é um seno e um cosseno da posição, e cada par tem sua frequência, da rápida à muito lenta. Juntos, eles dão a cada posição uma assinatura única, calculada por fórmula, sem nada para treinar. Andar k posições sempre gira cada par pelo mesmo ângulo, e assim o modelo consegue ler distâncias nos vetores.",
    keyPoints: [
      "Usa ondas de várias frequências diferentes.",
      "Cada posição ganha uma assinatura única, fixada por fórmula.",
      "A distância entre duas posições pode ser lida nos vetores.",
    ],
  }),
  ...bothWays({
    id: "learned-how",
    chapter: "learned",
    stem: "Como funcionam os embeddings de posição aprendidos?",
    link: { figure: "lab", settings: { question: "layout" } },
    options: [
      {
        id: "parameters",
        correct: true,
        text: "Cada posição tem um vetor de parâmetros, que o treino ajusta.",
        feedback:
          "A tabela começa aleatória e é ajustada aos dados da tarefa, como os embeddings das palavras.",
      },
      {
        id: "tuned-waves",
        text: "Eles usam a fórmula dos senos, e o treino escolhe as melhores frequências.",
        feedback: "Não há fórmula. Cada número da tabela é um parâmetro livre.",
      },
      {
        id: "per-word",
        text: "O modelo aprende em que posição cada palavra costuma aparecer.",
        feedback:
          "Cada linha é de uma posição, não de uma palavra: a linha 3 é somada a qualquer palavra que venha em quarto lugar.",
      },
      {
        id: "per-sentence",
        text: "O modelo calcula novos vetores de posição para cada frase que lê.",
        feedback: "Depois do treino, a tabela não muda. Toda frase recebe as mesmas linhas.",
      },
    ],
    model:
      "O modelo guarda uma tabela com um vetor para cada posição. Os números dela são parâmetros treináveis: começam aleatórios, e a descida do gradiente os ajusta aos dados da tarefa, junto com os embeddings das palavras e do mesmo jeito. Cada linha é somada ao embedding do token que está naquela posição.",
    keyPoints: [
      "Há uma tabela com um vetor para cada posição.",
      "Os números dela são parâmetros treináveis.",
      "Eles são ajustados aos dados da tarefa, como os embeddings das palavras.",
    ],
  }),
  ...bothWays({
    id: "learned-where",
    chapter: "learned",
    stem: "Onde as posições aprendidas costumam levar vantagem? Pense em um exemplo.",
    link: { figure: "lab", settings: { question: "layout" } },
    options: [
      {
        id: "structure",
        correct: true,
        text: "Em dados de estrutura fixa e repetida, como formulários ou prontuários médicos.",
        feedback:
          "Quando cada campo fica sempre no mesmo lugar, ajuda ter posições fáceis de distinguir. Código-fonte e documentos jurídicos são os outros exemplos habituais, mas o ganho precisa ser medido caso a caso.",
      },
      {
        id: "longer",
        text: "Em textos bem mais longos que os vistos no treino, como um romance inteiro.",
        feedback:
          "Esse é o ponto fraco delas: não há linha treinada além do comprimento de treino.",
      },
      {
        id: "translation",
        text: "Em tradução, tarefa em que elas superaram de longe as senoides no artigo de 2017.",
        feedback:
          "O artigo encontrou um empate: 25,7 de BLEU com posições aprendidas e 25,8 com senoides.",
      },
      {
        id: "always",
        text: "Em tudo, já que uma tabela treinada sempre supera uma fórmula.",
        feedback: "Nenhum esquema vence sempre. Depende da tarefa e do comprimento da entrada.",
      },
    ],
    model:
      "Elas costumam ir bem em dados especializados, de estrutura fixa e repetida, em que cada posição tem sempre o mesmo papel: código-fonte, documentos jurídicos ou prontuários médicos. O treino pode moldar a tabela a essa estrutura. Em tradução comum, elas apenas empatam com as senoides.",
    keyPoints: [
      "Os dados são especializados, com estrutura fixa ou repetida.",
      "O treino pode ajustar a tabela a essa estrutura.",
      "Um exemplo: código-fonte, documentos jurídicos ou prontuários médicos.",
    ],
  }),
  ...bothWays({
    id: "fixed-long",
    chapter: "learned",
    stem: "Qual é a vantagem do esquema fixo em entradas muito longas?",
    link: { figure: "lab", settings: { question: "longer" } },
    options: [
      {
        id: "formula",
        correct: true,
        text: "A fórmula dá um vetor até para posições nunca vistas no treino.",
        feedback:
          "Uma tabela aprendida simplesmente acaba. Mas ter o vetor não é saber usá-lo: modelos treinados com senoides também pioram além do comprimento de treino.",
      },
      {
        id: "accuracy",
        text: "Ele garante que o modelo acerte igualmente em textos de qualquer tamanho.",
        feedback:
          "Os vetores existem, mas a qualidade cai. Treinado com 512 tokens, um modelo assim para de melhorar uns 20 tokens depois (Press et al., 2022).",
      },
      {
        id: "grows",
        text: "Os valores crescem com a posição, e os tokens distantes se destacam.",
        feedback:
          "Senos e cossenos ficam entre −1 e 1. Crescer sem limite é o defeito do índice puro.",
      },
      {
        id: "cheaper",
        text: "Ele poupa a atenção de comparar todos os pares de tokens.",
        feedback: "A atenção faz as mesmas N² comparações com qualquer um dos dois esquemas.",
      },
    ],
    model:
      "A fórmula pode ser calculada para qualquer posição, então existe vetor até para posições que nunca apareceram no treino, enquanto a tabela aprendida acaba na última linha. Isso não garante bons resultados: na prática, modelos treinados com senoides também pioram em entradas mais longas.",
    keyPoints: [
      "A fórmula vale para posições nunca vistas no treino.",
      "A tabela aprendida não tem linhas treinadas além do seu comprimento.",
      "Ter o vetor não garante que o modelo saiba usá-lo.",
    ],
  }),
] satisfies Question[];
