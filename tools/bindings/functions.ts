/**
 * Generates the TypeScript signature and the conversion code of one imported or exported function.
 *
 * | C                                    | In an import                | In an export           |
 * | ------------------------------------ | --------------------------- | ---------------------- |
 * | number, `bool`, enum                 | the value                   | the value              |
 * | `const char *`                       | string                      | string, also returned  |
 * | `const void *` and a `size_t`        | a view, for the call        | bytes, copied          |
 * | `void *` and a `size_t`              |                             | bytes, owned by C      |
 * | `Buffer *`                           | a function that appends     |                        |
 * | `const T *`, of 4-byte scalars       | a function that reads `[i]` | returned as a value    |
 * | `T *`, of 4-byte scalars             | a function that sets `[i]`  |                        |
 * | `const Buffer *`                     |                             | returned as a view     |
 * | pointer to an opaque struct          | omitted                     |                        |
 * | any other pointer                    | the address                 | the address            |
 */
import type { FunctionDeclaration, Variable } from "./declarations.ts";
import type { TypeMapper, ValueType } from "./types.ts";

export interface Binding {
  /** A member of an interface. */
  signature: string;
  /** The function that converts between the two sides. */
  wrapper: string;
}

interface Parameter extends Variable {
  /** The `size_t` parameter that follows a pointer to bytes. */
  length?: string;
}

/** A converted parameter or result: its TypeScript type and the code that converts it. */
type Conversion = [type: string, code: string];

function parsePointer(cType: string, types: TypeMapper) {
  const [, qualifier, target] = cType.match(/^(const )?(.+?) ?\*$/) ?? [];
  return target ? { isConst: Boolean(qualifier), target: types.resolve(target) } : undefined;
}

function mapValue(cType: string, types: TypeMapper): ValueType {
  const type = types.map(cType);
  // The C ABI passes a struct by value through a hidden pointer.
  if (!type || (type.size ?? 0) > 4) throw new Error(`cannot pass "${cType}" by value`);
  return type;
}

/** Joins each `void *` with the `size_t` that follows it. */
function groupParameters(parameters: Variable[]): Parameter[] {
  const groups: Parameter[] = [];
  for (const parameter of parameters) {
    const previous = groups.at(-1);
    if (parameter.type === "size_t" && previous?.type.endsWith("void *") && !previous.length) {
      previous.length = parameter.name;
    } else {
      groups.push({ ...parameter });
    }
  }
  return groups;
}

function convertImportParameter(parameter: Parameter, types: TypeMapper): Conversion | undefined {
  const { name, type, length } = parameter;
  if (length) return ["Bytes", `memory.viewBytes(${name}, ${length})`];
  const pointer = parsePointer(type, types);
  if (!pointer) {
    const value = mapValue(type, types).name;
    return [value, value === "boolean" ? `${name} !== 0` : `${name} as ${value}`];
  }
  const { isConst, target } = pointer;
  if (types.isOpaque(target)) return undefined;
  if (isConst && target === "char") return ["string", `memory.readString(${name})`];
  if (!isConst && target === "Buffer") {
    return ["(bytes: Uint8Array) => void", `(bytes) => memory.appendToBuffer(${name}, bytes)`];
  }
  const element = types.map(target);
  if (!element?.size) return ["Address", name];
  const address = `${name} + ${element.size} * at`;
  return isConst
    ? [`(index: number) => ${element.name}`, `(at) => ${element.read(address)}`]
    : [
        `(value: ${element.name}, index?: number) => void`,
        `(value, at = 0) => { ${element.write(address, "value")} }`,
      ];
}

/** The wrapper calls the member of the same name of `host`. */
export function bindImport(declaration: FunctionDeclaration, types: TypeMapper): Binding {
  const { name, parameters, returnType } = declaration;
  const converted = groupParameters(parameters).flatMap((parameter) => {
    const [type, code] = convertImportParameter(parameter, types) ?? [];
    return type ? [{ name: parameter.name, type, code }] : [];
  });
  const result = returnType === "void" ? "void" : mapValue(returnType, types).name;
  const rawParameters = parameters.map((parameter) => {
    const isOmitted = types.isOpaque(parsePointer(parameter.type, types)?.target ?? "");
    return `${isOmitted ? "_" : ""}${parameter.name}: number`;
  });
  return {
    signature: `${name}(${converted.map((each) => `${each.name}: ${each.type}`).join(", ")}): ${result};`,
    wrapper: `(${rawParameters.join(", ")}) => host.${name}(${converted.map(({ code }) => code).join(", ")})`,
  };
}

function convertExportParameter({ name, type, length }: Parameter, types: TypeMapper): Conversion {
  const pointer = parsePointer(type, types);
  if (!pointer) return [mapValue(type, types).name, `Number(${name})`];
  if (length) {
    const copy = pointer.isConst ? `copyTemporarily(${name})` : `memory.allocateCopy(${name})`;
    return ["Uint8Array", `${copy}, ${name}.length`];
  }
  return pointer.isConst && pointer.target === "char"
    ? ["string", `copyTemporarily(${name})`]
    : ["Address", name];
}

function convertExportResult(cType: string, call: string, types: TypeMapper): Conversion {
  if (cType === "void") return ["void", `void ${call}`];
  const pointer = parsePointer(cType, types);
  if (!pointer) {
    const value = mapValue(cType, types).name;
    return [value, value === "boolean" ? `${call} !== 0` : `${call} as ${value}`];
  }
  if (pointer.isConst && pointer.target === "char") return ["string", `memory.readString(${call})`];
  if (pointer.isConst && pointer.target === "Buffer")
    return ["Bytes", `memory.viewBuffer(${call})`];
  const element = pointer.isConst ? types.map(pointer.target) : undefined;
  if (!element?.size) return ["Address", call];
  return [element.name, `((result: Address) => ${element.read("result")})(${call})`];
}

/** The wrapper calls the member of the same name of `raw`. */
export function bindExport(declaration: FunctionDeclaration, types: TypeMapper): Binding {
  const { name, parameters, returnType } = declaration;
  const converted = groupParameters(parameters).map((parameter) => {
    const [type, code] = convertExportParameter(parameter, types);
    return { name: parameter.name, type, code };
  });
  const call = `raw.${name}(${converted.map(({ code }) => code).join(", ")})`;
  const [result, code] = convertExportResult(returnType, call, types);
  const body = call.includes("copyTemporarily(")
    ? `memory.withTemporaryCopies((copyTemporarily) => ${code})`
    : code;
  return {
    signature: `${name}(${converted.map((each) => `${each.name}: ${each.type}`).join(", ")}): ${result};`,
    wrapper: `(${converted.map((each) => each.name).join(", ")}) => ${body}`,
  };
}
