export default {
  "what-is-encoding": {
    question: "O que é codificação posicional?",
    text: "É qualquer jeito de dizer a um Transformer onde cada token está. O primeiro Transformer soma um vetor de posição ao embedding de cada palavra, antes do primeiro bloco. A mesma palavra em dois lugares vira então dois vetores diferentes, e a atenção consegue distinguir um do outro.",
    asked:
      "o que é codificação posicional, definição, explicação simples, intuição, como funciona, resumo",
  },
  "why-positions": {
    question: "Por que o Transformer não enxerga a ordem?",
    text: "Ele lê todas as palavras ao mesmo tempo. A atenção pesa cada palavra só pelo vetor dela e depois faz uma soma, que é a mesma em qualquer ordem. Por isso “o cão mordeu o homem” e “o homem mordeu o cão” parecem iguais, a menos que cada palavra carregue também a sua posição.",
    asked:
      "por que precisa de codificação posicional, para que serve, motivo, ordem das palavras, atenção ignora a ordem, cego, invariante a permutação, saco de palavras, conjunto, embaralhar frase, trocar inverter palavras mesma saída, já vêm em ordem, paralelo, qual palavra vem primeiro, cachorro gato, quem fez o quê, avisar informar a ordem ao modelo, lê tudo de uma vez, frase ao contrário, vem antes depois, necessidade necessário, ama, joão maria",
  },
  rnn: {
    question: "As RNNs precisam de codificação posicional?",
    text: "Não. Uma RNN ou uma LSTM lê uma palavra depois da outra e atualiza a memória, então a ordem já faz parte do jeito como ela funciona. O preço é que cada palavra espera a anterior. O Transformer abre mão disso para processar tudo em paralelo, e por isso precisa que lhe digam as posições.",
    asked:
      "rede recorrente recorrência, estado oculto, sequencial, uma palavra de cada vez, passo a passo, modelos redes antigas antes do transformer, lê da esquerda para a direita, memória, laço, de graça",
  },
  "add-or-concatenate": {
    question: "Por que somar a posição, em vez de concatenar?",
    text: "Os dois jeitos funcionam, como mostra o experimento. Concatenar reserva algumas dimensões para a posição, então ou o modelo fica mais largo ou sobra menos espaço para o significado. Somar mantém a largura e deixa o modelo decidir como reparti-la.",
    asked:
      "somar soma adicionar em vez de concatenar concatenação, juntar colar grudar anexar emendar empilhar lado a lado, no final do vetor, dimensões colunas extras separadas, pôr do lado, espaço próprio, aumentar o vetor, elemento a elemento, somado",
  },
  "meaning-survives": {
    question: "Somar a posição estraga o significado da palavra?",
    text: "Não. O vetor tem muitos números, e o treino acha embeddings que o modelo ainda consegue separar da soma, assim como você acompanha a voz e o violão em uma gravação. Além disso, palavras na mesma posição mantêm as distâncias entre si. O significado só se perde se o vetor de posição for muito maior que o embedding.",
    asked:
      "somar estraga corrompe destrói distorce bagunça atrapalha suja polui contamina apaga embedding significado sentido semântica perde informação, ruído, mistura, vira outra palavra, separar recuperar palavra da posição, ortogonal, depois da soma continua sendo a mesma palavra, altera muda confunde, conteúdo identidade, adição perda",
  },
  "why-not-count": {
    question: "Por que não simplesmente numerar as palavras?",
    text: "A contagem cresce sem limite e logo abafa o embedding, cujos números ficam perto de 1. Dividir pelo tamanho da frase resolve isso, mas aí a mesma posição vale coisas diferentes em frases diferentes. O binário evita os dois defeitos, só que dá saltos: 7 e 8 diferem em quatro bits. Senos e cossenos ficam pequenos, valem o mesmo em toda frase e mudam aos poucos.",
    asked:
      "por que não usar só o índice número inteiro contador contar numerar enumerar 1 2 3, normalizar dividir pelo tamanho fração entre 0 e 1, binário bits, mais simples fácil, complicar, trigonometria, valores gigantes enormes crescem, número direto, primeira segunda terceira, porcentagem, dar um número a cada palavra",
  },
  "read-the-formula": {
    question: "O que são pos, i e d na fórmula?",
    text: "pos é o lugar do token no texto, a partir de 0. d é quantos números o vetor tem. Eles vêm em pares, e i conta os pares: a dimensão 2i guarda o seno e a 2i + 1 guarda o cosseno do mesmo ângulo, pos ÷ 10000^(2i/d), em radianos. Ou seja, “par” e “ímpar” se referem a dimensões, não a tokens, e as primeiras dimensões giram mais rápido. No código, div_term guarda 1 ÷ 10000^(2i/d) para cada par.",
    asked:
      "fórmula equação notação símbolos letras variáveis significa expoente denominador, par ímpar índice dimensão, calcular conta à mão passo a passo exemplo, radianos graus, ler entender, linha coluna, substituir, elevado potência, cada termo, matemática, expressão representa variável",
  },
  "why-10000": {
    question: "Por que 10000?",
    text: "Não há nada de mágico nele. A base define a lentidão da onda mais lenta, que precisa durar mais que o texto. Com 10000, ela leva dezenas de milhares de posições para dar a volta. Em textos curtos, quase qualquer base serve, menos 1, com que todas as ondas ficam iguais. Modelos para textos longos usam bases maiores: o Llama 3 usa 500.000.",
    asked:
      "dez mil 10 mil número mágico constante base, arbitrário, de onde vem saiu, escolha escolheram, mudar trocar outro valor, hiperparâmetro, comprimento de onda, por que esse número, maior menor, especial, divisor, numerão número grande redondo no denominador, milhão, autores chute",
  },
  "sine-and-cosine": {
    question: "Por que seno e cosseno, os dois?",
    text: "Juntos, eles formam o ponteiro de um relógio. O seno sozinho não diz se a onda está subindo ou descendo. Com os dois, andar k posições é sempre o mesmo giro, de onde quer que se parta, e o modelo aprende isso uma vez e usa em todo lugar. Só com senos ainda dá para distinguir posições, mas essa propriedade se perde.",
    asked:
      "por que seno e cosseno sen cos ambos os dois, só apenas seno sozinho basta, duas funções, tirar cosseno redundante, alternar intercalar, fase defasagem, círculo, duas ondas, tangente, outra função",
  },
  "column-order": {
    question: "É erro pôr todos os senos primeiro?",
    text: "Não. O artigo alterna senos e cossenos, e muitos programas põem todos os senos antes de todos os cossenos. Para a rede, tanto faz a ordem das dimensões. Isso só importa quando você carrega pesos treinados com a outra ordem.",
    asked:
      "senos primeiro depois cossenos, disposição ordem das colunas, meu mapa de calor gráfico ficou diferente, listras",
  },
  unique: {
    question: "Duas posições podem ter o mesmo vetor?",
    text: "Não. Uma onda sozinha se repete, então alturas iguais não querem dizer palavras próximas. Mas o vetor reúne várias ondas de velocidades diferentes, como os ponteiros de um relógio, e elas nunca completam a volta todas juntas em uma posição inteira. As rápidas separam palavras próximas; as lentas, as distantes.",
    asked:
      "único unicidade, duas posições diferentes mesmo vetor igual idêntico linha, repete repetição periódico período ciclo volta, colisão coincidir duplicado ambíguo, assinatura, várias frequências ondas rápidas lentas, volta ao começo, recomeça, confundir, mesmo código, diferenciar distinguir, pontos",
  },
  "relative-distance": {
    question: "Como o modelo sabe a distância entre duas palavras?",
    text: "Andar k posições gira o ponteiro de cada relógio sempre pelo mesmo ângulo, de onde quer que se parta. A atenção compara vetores pelo produto escalar, que mede esses ângulos, então o produto de dois vetores de posição só depende da distância. Ele tende a cair com a distância, mas ondula pelo caminho.",
    asked:
      "posição relativa distância deslocamento, longe perto próxima vizinha ao lado, palavra anterior casas atrás, absoluta relativa, produto escalar interno similaridade semelhança, função transformação linear, quantas palavras entre, separadas, proximidade, afastadas",
  },
  "root-d": {
    question: "Por que multiplicar os embeddings por √d?",
    text: "Em uma soma, a parcela maior abafa a menor. Os embeddings costumam começar com números perto de 1/√d, e as senoides ficam perto de 1; o fator deixa os dois do mesmo tamanho. Se os seus embeddings já começam perto de 1, como os do PyTorch, ele passa do ponto e pode atrapalhar. O artigo não dá o motivo. Não é o mesmo √d que divide as pontuações da atenção.",
    asked:
      "multiplicar escalar escala embeddings pela raiz quadrada da dimensão, fator vezes antes de somar, magnitude aumentar, escalonar, sinal forte fraco, abafa domina",
  },
  "learned-how": {
    question: "Como uma tabela de posições é aprendida?",
    text: "A tabela tem uma linha para cada posição, e cada número dela é um parâmetro. Os números começam aleatórios, e o treino os ajusta por gradiente, como faz com os embeddings das palavras. Ninguém lhe dá fórmula nem gabarito. Com 1.024 posições e largura 768, como no GPT-2, são 786.432 parâmetros.",
    asked:
      "embedding de posição aprendido treinável tabela como aprende treina sozinho, matriz, inicialização aleatória, gradiente retropropagação atualiza, parâmetros pesos, hélice, começa aleatório, sem fórmula, descobre, rótulo, aprender aprendizado",
  },
  "fixed-or-learned": {
    question: "O que é melhor: senoides ou tabela aprendida?",
    text: "Nenhuma das duas ganha sempre. Em tradução, os autores do primeiro Transformer encontraram um empate. A tabela aprendida costuma ir bem em dados especializados, de estrutura fixa e repetida, como código-fonte, documentos jurídicos e prontuários. As senoides não têm nada para treinar e dão um vetor para qualquer tamanho.",
    asked:
      "fixo senoidal ou aprendido treinável, qual é melhor, devo usar escolher, comparação diferença, vantagens desvantagens prós contras, desempenho, vale a pena compensa, meu projeto tcc poucos dados, prefiro recomenda, fórmula ou tabela, resultado, estático treinado, decidir, acurácia, empate, pronto",
  },
  "longer-input": {
    question: "O que acontece depois do tamanho de treino?",
    text: "A tabela aprendida não tem linha para uma posição nova, então o programa falha ou corta o texto. As senoides dão um vetor para qualquer posição, mas o modelo nunca viu esses vetores e costuma piorar muito. O RoPE aguenta um pouco e depois quebra também. O ALiBi foi feito para aguentar.",
    asked:
      "entrada sequência texto frase maior mais longa comprida que no treino, passar ultrapassar exceder estourar limite tamanho comprimento máximo, extrapolar extrapolação generalizar, posição nunca vista, erro de índice, quebra piora, texto grande demais, treinei curto testei longo, mais palavras que, cortado truncado, sem sentido, enorme gigante, documento, alucina",
  },
  "survives-layers": {
    question: "A posição sobrevive às camadas?",
    text: "Sim. Cada bloco soma o seu resultado à sua entrada, por uma conexão residual, então a tabela somada uma única vez continua lá no fim. Uma sonda linear simples consegue ler a posição de um token no estado dele depois de cada bloco. Com o RoPE é diferente: ele age de novo em cada bloco, e os estados mal revelam onde o token está.",
    asked:
      "sobrevive permanece mantém chega últimas camadas profundas blocos, some desaparece dilui esquece, somada só uma vez no começo início entrada primeira camada, toda cada camada de novo, conexão residual, sonda profundidade, no final ainda existe, se perde apaga, lembra, reinjetar, lá em cima, intacta",
  },
  "no-positions": {
    question: "Dá para um modelo ficar sem posições?",
    text: "Só se ele tiver máscara causal, que esconde de cada token os que vêm depois. O quinto token tira então a média de cinco, e o décimo, de dez, e o modelo consegue transformar isso em uma contagem. É o chamado NoPE. Sem máscara, um modelo sem posições só vê um saco de palavras.",
    asked:
      "sem nenhuma codificação posicional, tirar tirei remover removi desligar esqueci comentei, ainda funciona aprende mesmo assim, obrigatório opcional dispensar, máscara causal decoder implícito vaza, apaguei, dispensável, abrir mão, deixar de fora, ficou igual, sem nada",
  },
  "who-uses": {
    question: "O que o GPT, o BERT e o Llama usam?",
    text: "GPT-2, GPT-3 e BERT aprendem uma tabela. Llama, Qwen, Mistral, Gemma e a maioria dos modelos abertos de hoje usam RoPE. O BLOOM usa ALiBi, e o T5, um viés aprendido nas pontuações. As senoides estão no primeiro Transformer e no codificador do Whisper. O que o ChatGPT usa hoje não foi publicado.",
    asked:
      "qual tipo esquema usa usam utiliza, modelos modernos reais famosos atuais hoje em dia na prática mercado, ainda se usa, padrão, lista de modelos, grandes empresas, mais novos recentes, técnica método adota, obsoleto ultrapassado",
  },
  "what-is-rope": {
    question: "O que é o RoPE?",
    text: "O RoPE, de rotary position embedding, não soma nada às palavras. Em cada bloco, ele divide cada query e cada key em pares de números e gira cada par por um ângulo que cresce com a posição do token. A pontuação de uma query com uma key passa a depender da distância entre elas, e não do lugar onde estão.",
    asked:
      "o que é rope embedding rotativo rotacional rotatório explicação como funciona, girar rodar rotacionar rotação vetores ângulo, números complexos, roda gira o vetor, ponteiros, em vez de somar",
  },
  "rope-pairing": {
    question: "Por que o código do RoPE é diferente do artigo?",
    text: "O artigo junta números vizinhos: 0 com 1, 2 com 3. O código do Llama na biblioteca Transformers, com rotate_half, junta as duas metades do vetor: 0 com d/2. Um é o outro com as colunas reordenadas, então os dois treinam igualmente bem. Mas pesos treinados com um produzem lixo com o outro, a menos que se permutem os pesos da query e da key.",
    asked:
      "intercalado adjacente vizinhos consecutivos ou metades, divide corta ao meio, pares pareamento, código implementação diferente não bate com o artigo, permutar converter pesos, primeira segunda metade, duas versões, resultado diferente da referência, troca o sinal, qual está certo, repositório",
  },
  "rope-values": {
    question: "Por que o RoPE não gira os values?",
    text: "O giro da query e o da key se cancelam no produto escalar, e só sobra a distância. O value não tem com quem se cancelar. Se ele girasse, a saída dependeria do lugar onde o token está, justamente o que o RoPE quer evitar.",
    asked:
      "por que não gira rotaciona valores v, rope aplicado só em q e k consulta chave, valor fica de fora, os três, também no v, só dois",
  },
  padding: {
    question: "Que posição recebe um token de padding?",
    text: "Tanto faz, porque a máscara esconde o preenchimento da atenção. O que importa é que os tokens de verdade contem a partir de 0, como se ele não existisse: a máscara 0 0 1 1 1 deve terminar nos ids 0, 1, 2. É a soma acumulada da máscara, menos 1. Com preenchimento à esquerda e uma tabela de posições, ids que contam o preenchimento dão respostas erradas, sem erro nenhum.",
    asked:
      "preenchimento enchimento à esquerda direita, lote frases de tamanhos diferentes, resultado muda sozinha, completar com zeros vazios, frases curtas, conta os pads, pular, começa em, prompts curtos",
  },
  "kv-cache": {
    question: "O que muda com o cache de keys e values?",
    text: "O modelo guarda as keys e os values dos tokens anteriores, e a cada passo recebe só o token mais novo. A posição dele é o número de tokens de verdade que vieram antes, e não 0. Com RoPE, as keys guardadas já estão giradas e não devem girar de novo.",
    asked:
      "cache de chaves e valores, geração gerar token por token, token novo posição zero, inferência decodificação, chaves guardadas salvas girar de novo, reaproveitar, segundo token errado, com e sem cache",
  },
  "extend-context": {
    question: "Como se aumenta o contexto de um modelo?",
    text: "Freando os ponteiros do RoPE, para que os tokens distantes fiquem em ângulos que o modelo viu no treino. A interpolação de posições freia todos por igual. O NTK aumenta a base. O YaRN freia só os ponteiros lentos e deixa em paz os rápidos, que distinguem os vizinhos. Em geral, depois vem mais um pouco de treino com textos longos.",
    asked:
      "aumentar estender expandir ampliar esticar dobrar janela de contexto, interpolação de posições, ajuste fino sem retreinar, fazer ler livro inteiro, contexto longo, caber mais texto, aumentar o limite, comprimir espremer",
  },
  "what-is-alibi": {
    question: "O que são o ALiBi e o viés do T5?",
    text: "Os dois deixam os vetores em paz e mexem nas pontuações da atenção, em todos os blocos. O ALiBi desconta uma penalidade proporcional à distância, com uma inclinação fixa para cada cabeça; não tem nada para treinar e aguenta textos mais longos. O T5 agrupa as distâncias em faixas e aprende um número a somar para cada faixa e cabeça.",
    asked:
      "viés linear relativo, faixas baldes, inclinação por cabeça, penalidade penalizar descontar subtrair tokens distantes, pontuação notas da atenção, menos atenção ao que está longe, castigo",
  },
  images: {
    question: "Como as imagens ganham posições?",
    text: "Um Vision Transformer corta a imagem em quadrados, os patches, e trata cada um como um token. O primeiro deles aprendeu uma tabela com uma linha para cada patch e precisava redimensioná-la para imagens maiores. Outros dão metade das dimensões à linha do patch e metade à coluna, com senoides ou RoPE, o que se adapta melhor a outros tamanhos.",
    asked:
      "imagem imagens foto figura pixels pedaços quadradinhos visão computacional, duas dimensões bidimensional grade linha coluna altura largura, resolução, vídeo, em cima embaixo, ladrilhos blocos, espacial, achatar",
  },
  "low-precision": {
    question: "Por que os ângulos precisam de float32?",
    text: "O ângulo é a posição vezes uma frequência, e números de 16 bits não guardam posições grandes com exatidão. Em bfloat16, 257 vira 256; em float16, 2049 vira 2048. Vizinhos ficam então com o mesmo ângulo e, lá adiante no texto, os ponteiros rápidos erram por radianos inteiros. Calcule os ângulos, os senos e os cossenos em float32, e só arredonde o resultado.",
    asked:
      "meia baixa precisão mista, 16 bits, arredondamento erro numérico, casas decimais, quantização, converter tipo, perde precisão, arredonda, posições altas iguais",
  },
  "word-vectors": {
    question: "De onde vêm os embeddings das palavras?",
    text: "Eles são aprendidos pela companhia em que as palavras andam. No skip-gram do word2vec, cada palavra tenta adivinhar as vizinhas, e assim palavras usadas em contextos parecidos ganham vetores próximos. A palavra tem um só embedding, esteja onde estiver, e por isso é preciso acrescentar a posição.",
    asked: "vetores de palavras rei rainha",
  },
};
