export default {
  out_of_range: "Use um número de {min} a {max}.",
  not_whole_in_range: "Use um número inteiro de {min} a {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "Texto longo demais: use no máximo {max} palavras.",
  too_many_characters: "Texto longo demais: use no máximo {max} caracteres.",
  none_chosen: "Escolha pelo menos um.",
  not_an_option: "Escreva cada opção como nome=valor e separe os modelos com ponto e vírgula.",
  too_many_entrants: "Um treino compara no máximo {max} modelos.",
  heads_do_not_divide:
    "A largura precisa se dividir igualmente entre as cabeças. Com esta largura, o número de cabeças pode ser {choices}.",
  head_too_narrow:
    "O RoPE precisa de duas dimensões por cabeça, e de quatro numa grade. Com esta largura, o máximo de cabeças é {max}.",
  too_little_text:
    "Há pouco texto para este comprimento de treino: são necessários pelo menos {min} caracteres.",
  too_much_memory:
    "Estes modelos precisariam de mais de {max} MB de memória. Use menos esquemas ou sementes, ou um modelo menor.",
  unknown_symbols: "Os modelos nunca viram “{found}” no treino e não conseguem ler esse símbolo.",
  diverged: "O treino divergiu. Tente uma taxa de aprendizado menor.",
  worker_died:
    "O navegador interrompeu este cálculo, talvez por falta de memória. Você pode recomeçar.",
  needs_attention: "Este esquema age dentro da atenção, e uma LSTM não tem atenção.",
  needs_rope: "Só um modelo que usa RoPE tem frequências para reescalar.",
  wrong_table_width: "A tabela precisa ter a largura do modelo: {max} colunas.",
  too_few_table_rows:
    "A tabela precisa de uma linha para cada posição do treino: pelo menos {min}.",
  not_a_square: "Numa grade, o comprimento precisa ser um quadrado perfeito, como {min} ou {max}.",
  cannot_split: "Aqui a largura é dividida em {max} partes iguais; use um múltiplo de {max}.",
  no_formula: "Este esquema precisa de uma fórmula.",
  cell_not_finite:
    "A célula em p = {position}, j = {column} não é um número finito. Procure uma divisão por zero, um log ou uma raiz de número negativo, ou um estouro.",
  formula_syntax: "“{found}” não cabe aqui. Talvez falte antes um operador, como *, ou um valor.",
  formula_ends: "A fórmula acabou antes da hora: falta um valor, um else ou um parêntese.",
  formula_comma: "Não cabe vírgula aqui. Escreva os decimais com ponto, como em 0.5.",
  formula_caret:
    "Junto de operadores de bits, ^ é ambíguo. Escreva ** para potência, ou xor(a, b).",
  formula_name: "“{found}” não existe aqui. Use p, j, i, d e n, e funções como sen(…).",
  formula_capital: "Escreva “{found}” em minúsculas.",
  formula_product:
    "“{found}” é um número, não uma função. Para multiplicar, escreva {found} * (…).",
  formula_bracket: "Este parêntese está sobrando. Apague-o, ou abra outro antes dele.",
  formula_arguments: "O número de valores entre parênteses está errado: {found} recebe {max}.",
  formula_too_deep: "A fórmula tem níveis demais, um dentro do outro: o limite é {max}.",
  table_ends:
    "A tabela aprendida acaba em {max} linhas e não tem nada para uma frase mais longa. Uma fórmula teria.",
  too_few_words:
    "Este texto é curto demais: precisa de pelo menos {min} palavras diferentes que apareçam duas vezes.",
  widths_differ:
    "Seus vetores de palavras têm {min} dimensões, e sua tabela aprendida, {max}; não dá para somá-los. Treine a tabela com a mesma largura.",
  disposed: "Este treino já terminou. Comece outro.",
  not_a_permutation: "A nova ordem precisa usar cada palavra exatamente uma vez.",
  not_even: "Use um número par de {min} a {max}.",
  nothing_to_score: "Nenhuma destas posições tem resposta certa para avaliar.",
  wrong_type: "Um valor não é do tipo necessário aqui.",
  out_of_memory: "Faltou memória neste aparelho. Tente um tamanho menor.",
  part_missing: "Uma parte desta página não carregou. Verifique sua conexão e tente de novo.",
  wasm_blocked:
    "A política de segurança deste site bloqueia o WebAssembly, que calcula todos os números daqui. Quem administra o site precisa incluir 'wasm-unsafe-eval' em script-src, na Content-Security-Policy.",
  wasm_miscalculates:
    "Este navegador errou uma conta de teste, e por isso nenhum número daqui seria confiável. Atualize-o ou use outro. No iPhone ou no iPad, atualize o sistema.",
  wasm_unsupported:
    "Este navegador não roda o WebAssembly que calcula todos os números daqui. Use Safari 16.4, Chrome 111, Firefox 125 ou mais recente.",

  abridged:
    "A impressão foi abreviada com “...”. Imprima também o shape da tabela, ou imprima-a inteira depois de {found}.",
  side_too_long:
    "O texto tem linhas demais, ou células demais em uma linha. Uma tabela tem no máximo {max} linhas ou colunas. Use uma linha de números para cada posição, ou salve o array com np.save.",
  tensor_flag:
    "Um tensor foi salvo com a marca “{found}”, que pode alterar os números dele. Salve tensor.clone() no lugar.",
  ragged:
    "O tamanho desta linha difere do das outras ({found}). Procure uma célula perdida ou sobrando.",
  not_finite: "A tabela tem NaN ou infinito: {found}. Procure uma divisão por zero ou um estouro.",
  not_a_number: "“{found}” não é um número. Corrija ou remova.",
  empty_cell: "Há uma célula vazia. Preencha-a.",
  no_table: "Nenhuma tabela de números foi encontrada. Use uma linha de números para cada posição.",
  python_code:
    "Isto é código Python, e o verificador lê números. Execute código NumPy na bancada de Python, ou entregue ao verificador o que o seu código imprime ou salva.",
  cut_text: "O texto acaba antes de fechar os colchetes. Copie de novo, inteiro.",
  cut_file:
    "O arquivo está cortado: acaba no byte {found}, antes do que o cabeçalho diz. Salve ou baixe de novo.",
  wrong_size:
    "O arquivo está cortado ou o cabeçalho está errado: os bytes que o formato pede não são os que ele tem, {found}. Salve de novo.",
  bad_header: "O cabeçalho do arquivo não pôde ser lido como .npy nem safetensors. Salve de novo.",
  pickle:
    "Este pickle ou ZIP não pode ser aberto aqui. Salve só os tensores com np.save, ou em CSV ou safetensors.",
  not_floats: "O tipo do array é {found}. Salve como float16, float32 ou float64.",
  not_a_matrix:
    "O formato {found} não é o de uma tabela. Se é a saída de uma função, envie também a entrada, com 2 a 4 eixos.",
  several_tables:
    "O arquivo tem várias matrizes, e nenhuma com nome de tabela de posições. Salve só a tabela.",
  table_too_large:
    "A tabela é grande demais: os limites são 64 MB de texto e {max} células. Salve menos posições.",
  bad_archive: "O arquivo está cortado ou danificado. Salve-o de novo.",
  archive_too_large: "Descompactado, o arquivo passa de 256 MB. Salve só a tabela.",
  shapes_differ: "Os dois arrays precisam ter o mesmo formato: {found}.",
  bad_time_axis: "O eixo do tempo precisa ser de 0 a {max}.",
  bad_positions:
    "As posições {found} precisam ser números inteiros, um para cada passo do eixo do tempo.",
  bad_values: "A tabela tem números grandes demais para serem vetores de posição.",
  cannot_open: "Não foi possível abrir o arquivo {found}.",
  bad_model_name: "Digite o nome de um modelo, como openai-community/gpt2.",
  hub_missing:
    "{found} não foi encontrado. Confira o nome. Modelos divididos em vários arquivos não podem ser baixados aqui.",
  hub_gated:
    "{found} é privado, restrito ou não existe. Confira o nome, ou baixe os arquivos e abra-os aqui.",
  python_absent: "Esta cópia da lição veio sem o Python, então não dá para rodar código aqui.",
  python_blocked:
    "O Python não conseguiu iniciar. Talvez este site o proíba, ou o navegador seja antigo ou esteja sem memória.",
  python_download: "Não foi possível baixar o Python. Confira sua conexão e tente de novo.",
  download_cut: "O download de {found} foi interrompido. Nada foi guardado: tente de novo.",
  cache_full:
    "Não há espaço para guardar este modelo no seu aparelho; da próxima vez, ele será baixado de novo.",
  cache_blocked:
    "Esta página não pode guardar arquivos no seu aparelho; da próxima vez, o modelo será baixado de novo.",
  files_missing: "Escolha os três arquivos de uma vez. Falta: {found}.",
  unsupported_model: "Este modelo não roda aqui, por causa de {found}.",
  model_too_large:
    "Este modelo é grande demais para um navegador: o limite é de {max} milhões de parâmetros.",
  tensor_missing: "Nos pesos falta {found}, de que este config precisa.",
  tensor_misshapen: "Um tensor não tem o formato que o config pede: {found}.",
  tensor_unused: "Os pesos trazem {found}, que não tem lugar no modelo deste config.",
  bad_tokenizer: "Não há um tokenizer.json legível. Baixe-o de novo.",
  tokenizer_mismatch: "Este tokenizador é de outro modelo: o vocabulário não bate com o config.",
  sentence_tokens: "Use de {min} a {max} tokens. Esta frase tem {found}.",
  too_many_tokens: "Texto longo demais: aqui, um modelo lê no máximo {max} tokens.",
  past_the_table: "A tabela aprendida deste modelo não tem linha depois da posição {max}.",
  hub_busy: "O servidor está limitando os acessos. Tente de novo em um minuto.",
  hub_no_ranges:
    "O servidor só enviaria o arquivo inteiro, e o download foi interrompido. Baixe-o você mesmo e abra-o aqui.",
  hub_unreachable:
    "A conexão com {found} falhou ou foi bloqueada. Tente de novo, ou baixe o arquivo e abra-o aqui.",
  cancelled: "Cancelado.",
  not_a_config: "Isto não é um objeto JSON. Cole o config.json inteiro.",
  no_rope: "Este config não tem ajustes de RoPE: o modelo recebe as posições de outro jeito.",
  unsupported_rope: "Esta forma de RoPE não é suportada: {found}.",
  unexpected: "Algo deu errado ({found}). Clique em Reiniciar ou recarregue a página.",
};
