export default {
  not_report: "Este não é o relatório de interações do Moodle, ou ele ainda não tem respostas.",
  no_reader:
    "A parte do posenc que abre arquivos de texto não carregou. Verifique sua conexão ou use o posenc-offline.html. Um relatório no formato do Excel abre sem ela.",
  no_ids:
    "O relatório não identifica as questões. No Moodle, marque abaixo dele “Resumo da questão” e “Resumo do resultado”, salve as preferências e baixe de novo.",
  no_results:
    "O relatório não traz os resultados. No Moodle, marque abaixo dele “Resumo do resultado”, salve as preferências e baixe de novo.",
  unused_row: "Esta linha não é uma tentativa e ficou de fora: {found}",
  repeated_row: "Esta linha de {found} repete uma anterior e ficou de fora.",
  bad_entry: "Esta resposta está sem questão ou sem resultado e ficou de fora: {found}",
  spoiled: "Uma planilha apagou a resposta a {found}. O resultado continua valendo.",
};
