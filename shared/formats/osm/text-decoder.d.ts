// A character can straddle two pieces of a file.
interface TextDecoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}
