import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const projectRoot = join(import.meta.dirname, '../..');

/** A new empty folder, removed with the rest when the test run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.CICERONE_SCRATCH ?? tmpdir(), 'case-'));

/** The global setup of both test runners: keeps every test away from the user's own data folder. */
export default function setUp() {
  const scratch = mkdtempSync(join(tmpdir(), 'cicerone-test-'));
  process.env.CICERONE_SCRATCH = scratch;
  process.env.CICERONE_HOME = join(scratch, 'home');
  return () => rmSync(scratch, { recursive: true, force: true });
}
