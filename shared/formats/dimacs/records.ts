import { Problem } from '../../locales/problem';
import type { Message } from '../../locales/translate';
import { excerpt } from '../text';

/** Both kinds of file are a problem line of counts, then as many records of three numbers as its last count. */
export interface Layout {
  file: string;
  /** As a message shows them: words in capitals stand for numbers. */
  problem: string;
  record: string;
  begin(counts: number[]): void;
  add(first: number, second: number, third: number, line: number): void;
  progress?(share: number): void;
}

const WHOLE = String.raw`(\d+)`;
const NUMBER = String.raw`([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?)`;

export function readRecords(text: string, layout: Layout): Message[] {
  const { file, problem, record } = layout;
  const [problemLine, recordLine] = [pattern(problem, WHOLE), pattern(record, NUMBER)];
  const notes: Message[] = [];
  let expected: number | undefined;
  let found = 0;
  for (let at = 0, line = 1, end; at < text.length; at = end + 1, line++) {
    end = text.indexOf('\n', at);
    if (end < 0) end = text.length;
    const content = text.slice(at, end).trim();
    if (content === '' || content[0] === 'c' || content[0] === 'C') continue;

    if (expected === undefined) {
      const counts = problemLine.exec(content)?.slice(1).map(Number);
      if (counts) layout.begin(counts);
      else if (notes.length === 0) notes.push({ key: 'dimacs.title', values: { file, line } });
      if (recordLine.test(content)) break;
      expected = counts?.at(-1);
      continue;
    }
    const numbers = recordLine.exec(content)?.slice(1).map(Number);
    if (!numbers?.every(Number.isFinite))
      throw new Problem('dimacs.line', { file, line, text: excerpt(content), form: record });
    if (++found > expected) throw new Problem('dimacs.extra', { file, line, expected });
    layout.add(numbers[0], numbers[1], numbers[2], line);
    if (found % 65_536 === 0) layout.progress?.(end / text.length);
  }
  if (expected === undefined) throw new Problem('dimacs.noProblem', { file, form: problem });
  if (found < expected) throw new Problem('dimacs.truncated', { file, found, expected });
  return notes;
}

/** The graph's id for a node that the file numbers from 1. */
export function nodeId(node: number, nodes: number, file: string, line: number): number {
  if (!Number.isInteger(node) || node < 1 || node > nodes)
    throw new Problem('dimacs.node', { file, line, node, nodes });
  return node - 1;
}

function pattern(form: string, number: string): RegExp {
  return new RegExp(`^${form.replaceAll(' ', String.raw`\s+`).replace(/[A-Z]+/g, number)}$`, 'i');
}
