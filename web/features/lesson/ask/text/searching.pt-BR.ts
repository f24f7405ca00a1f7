export default {
  stopWords:
    "afinal ai alguem algum alguma ali ao aos aquela aquele aqui as assim ate cara coisa com como da das de depois dps dela dele do dos duvida e ela elas ele eles em entao era essa esse esta estao este eu exatamente faz fazer faco fica foi gente ha isso isto ja kkk la mas me meu minha msm muito n na nao nas ne nem no nos num numa o oi onde oq oque os ou para pela pelo pessoal pfv pode por porque pq pra pras pro pros q qual quais quando qnd que quem quer se sei ser seria seu sua ta tal tambem tbm td tem ter tipo um uma vai vc voce cada outro outra dar dizer sao ficou dava seriam professor",
  commonWords:
    "posição posicional codificação vetor palavra modelo texto dois duas só mesmo primeiro segundo errado diferente usar",
  ownWords:
    "posicional posicionais senoide senoides senoidal seno cosseno sen recorrente concatenar",
  fieldWords:
    "posição posições codificação palavra palavras frase vetor vetores onda ondas atenção contexto ângulo ângulos",
  otherSubjects:
    "transformador campeonato tensão voltagem elétrico bobina enrolamento otimizador sobreajuste regularização ativação tokenizador vocabulário alucinação convolução regressão entropia validação instalar futebol receita clima corda filme",
};
