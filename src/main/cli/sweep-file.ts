// A sweep written down as JSON, so that every shard of a big grid runs the same one.
import { z } from 'zod';
import { messageOf, UserError } from '../../shared/errors.ts';
import { textSource } from '../import/table/source.ts';
import { wholeText } from '../import/table/text.ts';

const value = z.union([z.string(), z.number(), z.boolean()]);
const assignments = z
  .record(z.string(), z.union([value, z.array(value)]))
  .default({})
  .transform((byName) => Object.entries(byName).map(([name, given]) => `${name}=${given}`));

const schema = z.strictObject({
  vary: assignments,
  set: assignments,
  task: z.string().optional(),
  spot: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  methods: z.array(z.string()).optional(),
  measure: z.string().optional(),
  against: z.string().optional(),
  seeds: z.number().optional(),
  random: z.number().optional(),
});

/** Its fields are the command's options, by the same names. */
export async function readSweepFile(file: string, encoding?: string): Promise<z.output<typeof schema>> {
  try {
    return schema.parse(JSON.parse(await wholeText(textSource(file, encoding))));
  } catch (error) {
    throw new UserError(
      `${file}: ${error instanceof z.ZodError ? z.prettifyError(error).replaceAll('✖ ', '') : messageOf(error)}`,
    );
  }
}
