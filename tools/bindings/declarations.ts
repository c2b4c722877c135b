/** Reads the functions and types of a C header from Clang's syntax tree. */
import { execFileSync } from "node:child_process";

export interface Variable {
  name: string;
  /** As written in C, such as `const char *`. */
  type: string;
}

export interface FunctionDeclaration {
  name: string;
  returnType: string;
  parameters: Variable[];
}

export type TypeDeclaration =
  | { kind: "alias"; target: string }
  | { kind: "enum"; constants: Map<string, number> }
  | { kind: "struct"; fields: Variable[] }
  | { kind: "opaque" };

export interface Declarations {
  functions: Map<string, FunctionDeclaration>;
  /** By typedef name. */
  types: Map<string, TypeDeclaration>;
}

/** The parts of a node of `-ast-dump=json` that are read here. */
interface SyntaxNode {
  id: string;
  kind: string;
  name?: string;
  value?: string;
  type?: { qualType: string };
  decl?: { id: string };
  inner?: SyntaxNode[];
}

function listChildren(node: SyntaxNode, kind: string): SyntaxNode[] {
  return node.inner?.filter((child) => child.kind === kind) ?? [];
}

function findDescendant(node: SyntaxNode, kind: string): SyntaxNode | undefined {
  if (node.kind === kind) return node;
  return node.inner?.map((child) => findDescendant(child, kind)).find(Boolean);
}

function readVariable(node: SyntaxNode): Variable {
  return { name: node.name ?? "", type: node.type?.qualType ?? "" };
}

function readType(typedef: SyntaxNode, nodesById: Map<string, SyntaxNode>): TypeDeclaration {
  const tag = nodesById.get(typedef.inner?.[0]?.decl?.id ?? "");
  if (tag?.kind === "EnumDecl") {
    let value = -1;
    const constants = listChildren(tag, "EnumConstantDecl").map((constant): [string, number] => {
      value = Number(findDescendant(constant, "ConstantExpr")?.value ?? value + 1);
      return [constant.name ?? "", value];
    });
    return { kind: "enum", constants: new Map(constants) };
  }
  if (tag?.kind === "RecordDecl" && !tag.name) {
    return { kind: "struct", fields: listChildren(tag, "FieldDecl").map(readVariable) };
  }
  const target = typedef.type?.qualType ?? "";
  return target.startsWith("struct ") ? { kind: "opaque" } : { kind: "alias", target };
}

/** `compilerArguments` ends with the path of the header. */
export function readDeclarations(compiler: string, compilerArguments: string[]): Declarations {
  const dump = execFileSync(
    compiler,
    ["-fsyntax-only", "-Xclang", "-ast-dump=json", ...compilerArguments],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  const unit: SyntaxNode = JSON.parse(dump);
  const nodesById = new Map(unit.inner?.map((node) => [node.id, node]));
  const functions = listChildren(unit, "FunctionDecl").map((node): FunctionDeclaration => {
    const { name, type } = readVariable(node);
    return {
      name,
      returnType: type.slice(0, type.indexOf("(")).trim(),
      parameters: listChildren(node, "ParmVarDecl").map(readVariable),
    };
  });
  return {
    functions: new Map(functions.map((declaration) => [declaration.name, declaration])),
    types: new Map(
      listChildren(unit, "TypedefDecl").map((node) => [node.name ?? "", readType(node, nodesById)]),
    ),
  };
}
