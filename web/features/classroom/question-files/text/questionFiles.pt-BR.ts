export default {
  atLine: "Linha {line}:",
  andMore: "…e mais {count}.",
  causes: {
    too_large: "O arquivo tem mais de 2 MB. Divida-o.",
    too_many: "O arquivo tem mais de 5.000 questões. Divida-o.",
    not_text:
      "Este não é um arquivo de texto. No Excel ou no Word, use Salvar como e escolha CSV ou texto sem formatação.",
    no_reader:
      "A parte do posenc que abre arquivos de texto não carregou. Verifique sua conexão, use o posenc-offline.html ou cole abaixo o texto do arquivo.",
    unknown_format:
      "Nenhuma questão foi encontrada. Use GIFT, Aiken, XML do Moodle ou uma planilha com as colunas Pergunta e Resposta.",
    no_stem: "Falta o enunciado.",
    no_braces: "Este trecho não tem respostas entre { e }.",
    open_brace: "Uma chave { foi aberta e não foi fechada com }.",
    several_braces:
      "Há mais de um grupo { }. Escreva \\{ e \\} para as chaves que fazem parte do texto.",
    open_quote: "Há aspas que foram abertas e não foram fechadas.",
    no_answer: "Falta a resposta.",
    no_right_option: "Nenhuma resposta está marcada como correta.",
    few_options: "São necessárias pelo menos duas alternativas.",
    many_options: "Uma questão pode ter no máximo 26 respostas.",
    option_order: "As letras das alternativas não estão na ordem A, B, C.",
    unknown_option: "A resposta indica uma alternativa que não existe.",
    bad_number: "A resposta ou a tolerância não é um número.",
    bad_pair:
      "A associação precisa de pelo menos dois pares, escritos como item -> correspondente.",
    extra_cells:
      "A linha tem mais células que o cabeçalho. Ponha entre aspas o texto que contém o separador.",
    bad_xml: "O XML está corrompido ou cortado neste ponto. Exporte-o de novo no Moodle.",
    no_columns:
      "A planilha precisa de uma coluna chamada Pergunta e de outra chamada Resposta. Os cabeçalhos dela são {found}.",
    no_question_column:
      "A planilha precisa de uma coluna chamada Pergunta. Os cabeçalhos dela são {found}.",
    no_answer_column:
      "A planilha precisa de uma coluna chamada Resposta. Os cabeçalhos dela são {found}.",
    unknown_type:
      "O tipo “{found}” não foi reconhecido, e a questão ficou de fora. Escreva múltipla escolha, verdadeiro/falso, resposta curta, numérica, associação ou dissertativa.",
    wrong_type:
      "As células não formam uma questão do tipo “{found}”, e por isso ela ficou de fora.",
    no_type:
      "Como nenhuma resposta é errada, elas podem ser alternativas ou grafias aceitas, e a questão ficou de fora. Diga qual é o caso em uma coluna chamada Tipo.",
    bad_flag:
      "Não está claro quais alternativas são as certas, e a questão ficou de fora. Marque cada uma com sim ou não, ou com uma porcentagem.",
    bad_weight:
      "“{found}” não é um número de pontos maior que zero, e por isso a questão ficou de fora.",
    rival_rows:
      "Várias linhas dão respostas diferentes para “{found}” e ficaram de fora. Se são alternativas, marque a certa em uma coluna chamada Correta. Se todas valem, escreva-as em uma só célula, separadas por |.",
    rows_disagree: "As linhas desta questão não concordam ({found}), e por isso ela ficou de fora.",
    unused_setting:
      "O campo <{found}> do Moodle não é usado, nem aqui nem nas questões seguintes. As questões foram mantidas.",
    unit_unchecked:
      "Unidades não são corrigidas. A questão agora mostra “{found}”, e o aluno digita só o número, nessa unidade.",
    same_stem:
      "A questão da linha {found} tem o mesmo enunciado e outra resposta. As duas foram mantidas: confira se é isso que você quer.",
    all_accepted:
      "Como é uma resposta curta, todas estas contam como certas: {found}. Apague as que forem erradas.",
    unmarked_answer:
      "A primeira resposta está sem sinal. Comece as certas com = e as erradas com ~.",
    ambiguous_key:
      "A resposta pode ser “{first}” ou “{second}”, e por isso a questão ficou de fora. Escreva a letra e o texto, como em B) RoPE.",
    ambiguous_signs:
      "As respostas podem ser “{first}” ou “{second}”, e por isso a questão ficou de fora. Ponha uma em cada linha e escreva \\= e \\~ para os sinais que fazem parte do texto.",
    ambiguous_number:
      "{found} pode ser {first} ou {second}, e por isso a questão ficou de fora. Escreva o valor que você quer.",
    too_long: "Este texto tem mais de 20.000 caracteres e ficou de fora.",
    too_many_tags: "Este texto tem mais de 1.000 tags HTML e ficou de fora.",
    too_many_accents: "Este texto tem mais de 30 acentos na mesma letra e ficou de fora.",
    unsupported: "Questões do tipo “{found}” não são aceitas. Todas elas ficaram de fora.",
    unused_text: "“{found}” não faz parte de nenhuma questão e ficou de fora.",
    unused_column:
      "A coluna “{found}” não foi usada. Se ela traz alternativas, dê a essas colunas os nomes A, B, C.",
    maybe_title:
      "“{found}” foi lido como título e não aparece. Se faz parte da questão, termine a linha com um ponto.",
    maybe_explanation:
      "“{found}” aparece no começo desta questão. Se é a explicação da anterior, comece a linha com “Explicação:”.",
    both_numbers:
      "{found} pode ser {first} ou {second}, e por isso os dois contam como certos. Escreva o valor que você quer.",
    decimal_point: "{found} foi lido como {first}. Se você quer {second}, escreva sem o ponto.",
  },
  template: [
    ["Pergunta", "A", "B", "C", "D", "Resposta", "Tolerância", "Comentário"],
    [
      "O vetor de posição é…",
      "somado",
      "concatenado",
      "multiplicado",
      "",
      "A",
      "",
      "A largura não muda.",
    ],
    [
      "Quais destes não têm parâmetros?",
      "Senoides",
      "Tabela aprendida",
      "RoPE",
      "",
      "A, C",
      "",
      "",
    ],
    ["O BERT usa senoides.", "", "", "", "", "Falso", "", "Ele aprende sua tabela."],
    ["Quanto vale \\(\\sin(3)\\)?", "", "", "", "", "0,14", "0,01", "O ângulo está em radianos."],
    ["Qual esquema gira queries e keys?", "", "", "", "", "RoPE | rotativo", "", ""],
    [
      "Por que a atenção precisa de posições?",
      "",
      "",
      "",
      "",
      "Dissertativa",
      "",
      "Sozinha, ela vê um saco de palavras.",
    ],
  ],
};
