export default {
  title: "Como os Transformers sabem a ordem das palavras",
  contents: "Sumário",
  home: "voltar ao início",
  done: "feito",
  everything: "Tudo em uma página",
  tabs: { lesson: "Aula", rope: "RoPE" },
  groups: {
    lesson: "A aula",
    rope: "A trilha do RoPE",
    side: "Para aprofundar",
    tools: "Ferramentas",
  },
  sideTrip: "Para aprofundar",
  optional: "Opcional",
  rope: {
    title: "RoPE: posições como rotações",
    lead: "O esquema do Llama, do Qwen e da maioria dos modelos atuais. Veja como ele funciona, escreva o seu, depois quebre e conserte. Esta trilha vem depois da aula e leva uns 40 minutos.",
  },
  ask: "Faça uma pergunta",
  present: "Projetar em aula",
  back: "Voltar à aula",
  skipTo: "Ir para:",
  core: { pipeline: "Fluxograma", heatmap: "Mapa de calor", quiz: "Quiz" },
  language: "Idioma",
  languageName: "Português",
  themes: { light: "Usar o tema claro", dark: "Usar o tema escuro" },
  tools: {
    checker: {
      title: "Conferir minha tabela",
      lead: "Implementou a codificação posicional? Traga sua tabela e descubra se ela está certa e, se não estiver, qual é o erro.",
    },
    models: {
      title: "Modelos reais",
      lead: "Veja o que o GPT-2 e o BERT aprenderam no lugar das senoides, e como os modelos mais novos esticam o RoPE.",
    },
    builder: {
      title: "Para professores",
      lead: "Escolha figuras e questões e saia com um link, um arquivo ou um pacote SCORM. Nada é enviado para fora.",
    },
    class: {
      title: "Resultados da turma",
      lead: "Veja quem fez a atividade, corrija e leve as notas para o Moodle. Nada sai do seu navegador.",
    },
  },
  linkProblems: {
    damaged:
      "O final deste link está cortado ou danificado, e o texto longo que ele trazia não pôde ser aberto.",
    newer: "Este link foi criado por uma versão mais nova. Alguns ajustes podem não valer aqui.",
    tooLong:
      "Seu texto é longo demais para um link. Ele fica guardado nesta aba, mas o endereço leva só os outros ajustes.",
    unsaved:
      "Uma parte desta página não carregou, por isso o endereço ainda não guarda seu texto longo.",
    workLost:
      "Não foi possível recuperar parte do que você fez nesta aba: um texto longo, uma tabela ou os treinos anteriores do laboratório.",
    workRefused:
      "Este navegador não deixou guardar seu texto longo, sua tabela ou seus treinos anteriores. Eles se perdem se você recarregar a página ou sair dela.",
    unknownFigure: "Este link pede uma figura que não existe.",
  },
};
