/** Maps C value types to TypeScript types, and to code that reads and writes them in memory. */
import type { TypeDeclaration } from "./declarations.ts";

export interface ValueType {
  /** The TypeScript type. */
  name: string;
  /** In bytes, if values of this type can be read and written in linear memory. */
  size?: number;
  /** Each returns TypeScript code, and needs `size`. */
  read(address: string): string;
  write(address: string, value: string): string;
}

/** Only 4-byte scalars can be stored, so no supported struct has padding. */
const ACCESSORS: Record<string, string> = {
  int: "Int32",
  long: "Int32",
  "unsigned int": "Uint32",
  "unsigned long": "Uint32",
  float: "Float32",
};
const UNSTORED_SCALARS = /^(double|((un)?signed )?(char|short))$/;

function createScalar(name: string, accessor?: string): ValueType {
  return {
    name,
    ...(accessor && { size: 4 }),
    read: (address) => `memory.view.get${accessor}(${address}, true)`,
    write: (address, value) => `memory.view.set${accessor}(${address}, ${value}, true);`,
  };
}

export class TypeMapper {
  /** TypeScript definitions of the enums and structs that have been mapped, by name. */
  readonly definitions = new Map<string, string>();
  readonly #types: Map<string, TypeDeclaration>;

  constructor(types: Map<string, TypeDeclaration>) {
    this.#types = types;
  }

  /** Follows typedefs of other types. */
  resolve(cType: string): string {
    const declaration = this.#types.get(cType);
    return declaration?.kind === "alias" ? this.resolve(declaration.target) : cType;
  }

  isOpaque(cType: string): boolean {
    return this.#types.get(cType)?.kind === "opaque";
  }

  /** Returns undefined for a type that has no TypeScript equivalent. */
  map(cType: string): ValueType | undefined {
    const name = this.resolve(cType);
    if (name === "bool") return createScalar("boolean");
    if (name in ACCESSORS || UNSTORED_SCALARS.test(name)) {
      return createScalar("number", ACCESSORS[name]);
    }
    const declaration = this.#types.get(name);
    if (declaration?.kind === "enum") return this.#mapEnum(name, declaration.constants);
    if (declaration?.kind !== "struct") return undefined;

    const fields = declaration.fields.flatMap((field) => {
      const type = this.map(field.type);
      return type?.size ? [{ name: field.name, type, size: type.size, offset: 0 }] : [];
    });
    if (fields.length < declaration.fields.length) return undefined;
    let size = 0;
    for (const field of fields) {
      field.offset = size;
      size += field.size;
    }
    const members = fields.map((field) => `${field.name}: ${field.type.name};`);
    this.definitions.set(name, `export interface ${name} { ${members.join(" ")} }`);
    return {
      name,
      size,
      read: (address) =>
        `({ ${fields.map((field) => `${field.name}: ${field.type.read(`${address} + ${field.offset}`)}`).join(", ")} })`,
      write: (address, value) =>
        fields
          .map((field) =>
            field.type.write(`${address} + ${field.offset}`, `${value}.${field.name}`),
          )
          .join(" "),
    };
  }

  #mapEnum(name: string, constants: Map<string, number>): ValueType {
    const lines = [...constants].map(([constant, value]) => `export const ${constant} = ${value};`);
    const members = [...constants.keys()].map((constant) => `typeof ${constant}`);
    lines.push(`export type ${name} = ${members.join(" | ")};`);
    this.definitions.set(name, lines.join("\n"));
    return createScalar(name);
  }
}
