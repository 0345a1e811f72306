import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { matchInfo, offers, ownInfo, phrase } from "../../../shared/protocol/protocol.ts";
import type { RoomShape, Shape } from "../../../shared/protocol/typed.ts";
import type { Game } from "../../engine/game.ts";

type Declaration = z.core.$ZodType;

function plainShape(values: unknown[]): Shape {
  const [first] = values;
  if (values.some((value) => typeof value !== typeof first)) throw new Error("A choice must be of one type");
  if (typeof first === "number") return { is: values.every(Number.isInteger) ? "number" : "float64" };
  return { is: typeof first === "boolean" ? "boolean" : "string" };
}

function itemShape(item: Declaration): Shape {
  const shape = shapeOf(item);
  return shape.nullable || ["list", "map", "chunks"].includes(shape.is) ? { is: "box", item: shape } : shape;
}

/** A union is one object with the fields of all its members. Those of the other members stay unset. */
function merged(members: Shape[]): Shape {
  const fields: Record<string, Shape> = {};
  for (const member of members) {
    if (member.is !== "object") throw new Error("A union must be of objects");
    for (const [name, own] of Object.entries(member.fields)) {
      // A box tells a null from a field that this member does not have.
      const field: Shape = own.nullable ? { is: "box", item: own } : own;
      if (!isDeepStrictEqual(fields[name] ?? field, field)) throw new Error(`A union's "${name}" must have one type`);
      fields[name] = field;
    }
  }
  return { is: "object", fields };
}

/** Throws for a declaration that would not come back from Colyseus as it went in. */
export function shapeOf(declared: Declaration): Shape {
  if (declared === offers) return { is: "chunks" };
  if (declared === phrase || declared instanceof z.ZodUnknown) return { is: "json" };
  if (declared instanceof z.ZodNullable) return { ...shapeOf(declared.unwrap()), nullable: true };
  if (declared instanceof z.ZodReadonly) return shapeOf(declared.unwrap());
  if (declared instanceof z.ZodOptional) {
    const shape = shapeOf(declared.unwrap());
    if (shape.nullable) throw new Error("A field cannot be both optional and nullable");
    return shape;
  }
  if (declared instanceof z.ZodString) return { is: "string" };
  if (declared instanceof z.ZodBoolean) return { is: "boolean" };
  // Colyseus's `number` is short for small integers, but rounds a fraction to 32 bits.
  if (declared instanceof z.ZodNumber) return { is: declared.format?.includes("int") ? "number" : "float64" };
  if (declared instanceof z.ZodEnum) return plainShape(declared.options);
  if (declared instanceof z.ZodLiteral) return plainShape([...declared.values]);
  if (declared instanceof z.ZodArray) return { is: "list", item: itemShape(declared.element) };
  if (declared instanceof z.ZodUnion) return merged(declared.options.map(shapeOf));
  if (declared instanceof z.ZodObject) return objectShape(Object.entries<Declaration>(declared.shape));
  if (declared instanceof z.ZodRecord) {
    const { keyType, valueType } = declared;
    if (keyType instanceof z.ZodEnum) return objectShape(keyType.options.map((key) => [String(key), valueType]));
    return { is: "map", item: itemShape(valueType) };
  }
  throw new Error(`A view cannot be declared with ${declared.constructor.name}`);
}

function objectShape(fields: [string, Declaration][]): Shape {
  return { is: "object", fields: Object.fromEntries(fields.map(([name, field]) => [name, shapeOf(field)])) };
}

export function roomShape({ table, secret }: Pick<Game["schemas"], "table" | "secret">): RoomShape {
  return {
    everyone: shapeOf(matchInfo.extend({ table: table.nullable() })),
    own: shapeOf(ownInfo.extend({ secret: secret.nullable() })),
  };
}
