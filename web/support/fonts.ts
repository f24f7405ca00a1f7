export const FONT =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", system-ui, sans-serif';

export const MATH_FONT = '"STIX Two Math", "Cambria Math", "STIX Math", "Noto Sans Math", math';
