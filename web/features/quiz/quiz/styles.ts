import { css } from "lit";

export const quizStyles = css`
  .chip:is(.right, .partial, .wrong):not(:has(:checked)) { border-color: var(--verdict); color: var(--verdict); }
  .chapters td { white-space: nowrap; }
  .chapters .link { min-height: 1.8em; }
  @media print { figure { break-inside: auto; } posenc-ui-question { break-inside: avoid; } }
  .chips { max-height: none; }
  .takeaway { padding: 0; }
  .hand-in { margin-top: 0.5em; padding-top: 0.8em; border-top: 1px solid var(--line); }
  .backstage { position: absolute; width: 90%; height: 0; overflow: hidden; }
  .score { font-size: 1.5em; font-weight: 650; line-height: 1.25; }
`;
