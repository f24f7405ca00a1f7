export default {
  leave: "Sair da apresentação",
  scan: "Teste no seu celular",
};
