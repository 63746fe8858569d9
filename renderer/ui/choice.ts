export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  /** A second line: what it does, or why it is unavailable. */
  about?: string;
  disabled?: boolean;
}
