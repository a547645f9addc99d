/** What a contract says, the same on a phone and on paper. */
export interface ContractText {
  terms: [label: string, value: string][];
  paragraphs: string[];
  hash: string;
}
