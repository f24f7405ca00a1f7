export default {
  help: `Usage:
  posenc [--port N]   Serve the lesson on this computer, and print its address.
  posenc check FILE   Diagnose a sinusoidal table (CSV, text, JSON, .npy, .safetensors).
                      Exits with 0 if it is correct or a convention, 1 if it is a mistake
                      or unrecognized, and 2 if it cannot be read.

Options:
  --json              Print the diagnosis as JSON.
  --lang en|pt-BR     The language of messages.
  --help              This text.`,
  running: "posenc is running at {address} (Ctrl+C stops it)",
  portTaken: "Port {port} cannot be used. Choose another with --port.",
  noFile: "Name the file to check: posenc check FILE.",
  unknown: "“{word}” is not understood. See posenc --help.",
};
