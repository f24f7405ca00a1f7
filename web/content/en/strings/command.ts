export default {
  help: `Usage:
  posenc [--port N]   Serve the lesson on this computer, and print its address.

Options:
  --lang en|pt-BR     The language of messages.
  --help              This text.`,
  running: "posenc is running at {address} (Ctrl+C stops it)",
  portTaken: "Port {port} cannot be used. Choose another with --port.",
  unknown: "“{word}” is not understood. See posenc --help.",
};
