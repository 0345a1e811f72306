import { z } from "zod";

/** Reads an OpenAPI document as a program that was generated from it would. */
export class ApiDocument {
  readonly operations;

  constructor(readonly json) {
    this.operations = Object.entries(json.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
    );
  }

  operation(id) {
    return this.operations.find(({ operationId }) => operationId === id);
  }

  resolve(node) {
    const names = node?.$ref?.split("/").slice(1);
    return names ? names.reduce((part, name) => part[name], this.json) : node;
  }

  /** A validator of a request's or a response's body. A `strict` one refuses fields that the document does not name. */
  validator(body, { strict = false } = {}) {
    const whole = { ...this.resolve(body).content["application/json"].schema, $defs: this.json.components.schemas };
    const text = JSON.stringify(whole).replaceAll("#/components/schemas/", "#/$defs/");
    const closed = (_, node) => (strict && node?.type === "object" ? { additionalProperties: false, ...node } : node);
    return z.fromJSONSchema(JSON.parse(text, closed));
  }
}
