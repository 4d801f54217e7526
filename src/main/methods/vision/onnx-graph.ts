// Writes an ONNX model. The field numbers are those of onnx.proto.
import { PbfWriter } from 'pbf';

type Values = Float32Array | Uint8Array | Int8Array | Int32Array;
type Attributes = Record<string, number | number[]>;
type Write = (writer: PbfWriter) => void;

const FLOAT = 1;
const ELEMENT_TYPES: Record<string, number> = {
  Float32Array: FLOAT,
  Uint8Array: 2,
  Int8Array: 3,
  Int32Array: 6,
};
const [INT, INTS] = [2, 7];
const IR_VERSION = 8;
const OPSETS = { '': 17, 'com.microsoft': 1 };

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

const nest = (writer: PbfWriter, field: number, write: Write): void =>
  writer.writeMessage(field, () => write(writer), null);

/** Each method gives the name of the tensor that it adds. */
export class OnnxGraph {
  readonly #graph = new PbfWriter();
  #tensors = 0;

  input(name: string, shape: number[]): string {
    this.#declare(11, name, shape);
    return name;
  }

  output(name: string, tensor: string): void {
    this.node('Identity', [tensor], {}, name);
    this.#declare(12, name);
  }

  constant(values: Values, shape: number[] = []): string {
    const name = `t${this.#tensors++}`;
    nest(this.#graph, 5, (tensor) => {
      tensor.writePackedVarint(1, shape);
      tensor.writeVarintField(2, ELEMENT_TYPES[values.constructor.name]);
      tensor.writeStringField(8, name);
      tensor.writeBytesField(9, bytesOf(values));
    });
    return name;
  }

  /** ONNX Runtime's own operators are named like `QLinearConv@com.microsoft`. */
  node(
    operator: string,
    inputs: string[],
    attributes: Attributes = {},
    name = `t${this.#tensors++}`,
  ): string {
    nest(this.#graph, 1, (node) => {
      for (const input of inputs) node.writeStringField(1, input);
      node.writeStringField(2, name);
      const [type, domain] = operator.split('@');
      node.writeStringField(4, type);
      if (domain) node.writeStringField(7, domain);
      for (const [key, value] of Object.entries(attributes)) {
        nest(node, 5, (attribute) => {
          attribute.writeStringField(1, key);
          if (Array.isArray(value)) attribute.writePackedVarint(8, value);
          else attribute.writeVarintField(3, value);
          attribute.writeVarintField(20, Array.isArray(value) ? INTS : INT);
        });
      }
    });
    return name;
  }

  finish(): Uint8Array {
    this.#graph.writeStringField(2, 'cicerone');
    const model = new PbfWriter();
    model.writeVarintField(1, IR_VERSION);
    for (const [domain, version] of Object.entries(OPSETS)) {
      nest(model, 8, (opset) => {
        opset.writeStringField(1, domain);
        opset.writeVarintField(2, version);
      });
    }
    model.writeBytesField(7, this.#graph.finish());
    return model.finish();
  }

  #declare(field: number, name: string, shape?: number[]): void {
    const writeTensorType: Write = (type) => {
      type.writeVarintField(1, FLOAT);
      if (shape)
        nest(type, 2, (sizes) =>
          shape.forEach((size) => nest(sizes, 1, (each) => each.writeVarintField(1, size))),
        );
    };
    nest(this.#graph, field, (value) => {
      value.writeStringField(1, name);
      nest(value, 2, (type) => nest(type, 1, writeTensorType));
    });
  }
}
