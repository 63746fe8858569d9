// The only globals that this package may use beyond the language: Node and Chromium both have them.
declare const performance: { now(): number };
declare function structuredClone<T>(value: T): T;
declare function atob(text: string): string;
declare function btoa(text: string): string;
declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}
