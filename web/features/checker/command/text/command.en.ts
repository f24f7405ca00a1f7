export default {
  help: `Usage:
  posenc [--port N]   Serve the lesson on this computer, and print its address.
  posenc check FILE…  Diagnose a sinusoidal table, a RoPE cache, ALiBi's bias or a function's output
                      (CSV, text, JSON, .npy, .npz, .pt, .safetensors). Several files get a row each.
                      Exits with 0 if all are correct or conventions, 2 if one cannot be read,
                      1 for a mistake or an unrecognized file, and otherwise 3: it depends.

Options:
  --input FILE        What the function was given, if FILE is what it returned.
  --time-axis N       The input's axis of positions, from 0. Without it, it is inferred.
  --base B            The base that was meant. Any other is then a mistake.
  --expect table|rope What the code was meant to be. It settles “it depends”.
  --json              Print each diagnosis as one line of JSON.
  --lang en|pt-BR     The language of messages.
  --help              This text.`,
  running: "posenc is running at {address} (Ctrl+C stops it)",
  portTaken: "Port {port} cannot be used. Choose another with --port.",
  noFile: "Name the file to check: posenc check FILE.",
  noInput: "Name the input's file: --input FILE.",
  badAxis: "--time-axis takes a whole number, such as 1.",
  timeAxis: "time axis {axis}",
  badExpect: "--expect takes table or rope.",
  settle: "Say what you meant with --expect table, --expect rope or --base B.",
  differing: "The pairs that differ, in radians a position",
  morePairs: "(--json lists the others)",
  unknown: "“{word}” is not understood. See posenc --help.",
};
