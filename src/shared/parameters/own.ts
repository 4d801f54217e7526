// Methods' own parameters, named METHOD.NAME. Users add methods at run time, so the engine lists them on request.
import {
  choiceParameter,
  flagParameter,
  numberParameter,
  textParameter,
  type Parameter,
  type PlainParameter,
} from './declare.ts';

export type OwnParameterName = `${string}.${string}`;
export type OwnParameterTable = Record<OwnParameterName, Parameter>;

export const isOwn = (name: string): name is OwnParameterName => name.includes('.');

export const methodOf = (name: OwnParameterName): string => name.slice(0, name.indexOf('.'));

export const ownNames = (table: object, method?: string): OwnParameterName[] =>
  Object.keys(table)
    .filter(isOwn)
    .filter((name) => method === undefined || methodOf(name) === method);

/** Each is labelled with its method too, as in "EASE regularisation", since labels repeat between methods. */
export function ownParameterTable(
  methods: Record<string, { label: string; parameters?: Record<string, Parameter> }>,
): OwnParameterTable {
  return Object.fromEntries(
    Object.entries(methods).flatMap(([method, { label, parameters = {} }]) =>
      Object.entries(parameters).map(([name, parameter]) => {
        const midSentence = parameter.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
        return [`${method}.${name}`, { ...parameter, label: `${label} ${midSentence}` }];
      }),
    ),
  );
}

export function withoutSchema({ schema: _schema, ...plain }: Parameter): PlainParameter {
  return plain;
}

export function withSchema(plain: PlainParameter): Parameter {
  if (plain.kind === 'number') return numberParameter(plain);
  if (plain.kind === 'choice') return choiceParameter(plain);
  return plain.kind === 'flag' ? flagParameter(plain) : textParameter(plain);
}
