import { Problem } from '../locales/problem';
import type { Message, MessageKey } from '../locales/translate';
import { nameList } from './text';

type NamesIn<Key> = Key extends `choice.${infer Name}` ? Name : never;
/** A choice is named by its label's key, and its flag by its name: `choice.cellSize`, `--cell-size`. */
export type ChoiceName = NamesIn<MessageKey>;
export type ChoiceValues = Partial<Record<string, string>>;

export interface Option {
  value: string;
  /** Left out where the value is the file's own word, such as a column's name. */
  label?: Message;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** Something about a file that the user can decide, with the value that was used. */
export type Choice = { name: ChoiceName; value: string; doubt?: Message } & (
  { kind: 'one' | 'many'; options: Option[] } | { kind: 'number'; range: Range }
);

/** Stands between the values of a choice of many. An option's value must not hold it. */
export const BETWEEN = ',';

/**
 * What a reader asks the user. Each question has a guess, so that there is always a map to preview. With
 * a `doubt`, which says why the file does not settle it, the command line asks for the flag instead.
 */
export class Choices {
  constructor(
    private readonly given: ChoiceValues = {},
    readonly asked: Choice[] = [],
  ) {}

  one<T extends string>(name: ChoiceName, options: (Option & { value: T })[], guess: T, doubt?: Message): T {
    const given = this.given[name];
    const value = given === undefined ? guess : optionFor(name, options, given);
    this.note({ name, kind: 'one', options, value, doubt });
    return value as T;
  }

  many(name: ChoiceName, options: Option[], guess: string[], doubt?: Message): string[] {
    const given = this.given[name]?.split(BETWEEN).filter(Boolean);
    const values = given?.map((each) => optionFor(name, options, each)) ?? guess;
    this.note({ name, kind: 'many', options, value: values.join(BETWEEN), doubt });
    return values;
  }

  number(name: ChoiceName, range: Range, guess: number, doubt?: Message): number {
    const given = this.given[name];
    const value = given === undefined ? guess : Number(given.trim() || NaN);
    const { min, max, step } = range;
    if (!(value >= min && value <= max) || (step === 1 && !Number.isInteger(value)))
      throw new Problem(step === 1 ? 'import.notWhole' : 'import.notNumber', { value: given!, min, max });
    this.note({ name, kind: 'number', range, value: String(value), doubt });
    return value;
  }

  private note(choice: Choice): void {
    this.asked.push(this.given[choice.name] === undefined ? choice : { ...choice, doubt: undefined });
  }
}

function optionFor(name: ChoiceName, options: Option[], given: string): string {
  const values = options.map(({ value }) => value);
  const wanted = given.trim().toLowerCase();
  const found =
    values.find((value) => value === given) ?? values.find((value) => value.toLowerCase() === wanted);
  if (found === undefined)
    throw new Problem('import.notOption', { name, value: given, options: nameList(values, 20) });
  return found;
}
