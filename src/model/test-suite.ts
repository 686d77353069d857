import { defineFact } from './facts.js';

/** Known where test cases must follow the Agent Teams table. */
export interface TestSuite {
  /** A small grade-M suite in four columns, of which no balance is asked. */
  short: boolean;
}

export const testSuite = defineFact<TestSuite>('test suite');
