import { isPlainObject, uniq } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { ConnectorDefinition } from "#contracts/connectors";
import type { Cell, View } from "#contracts/tools";

const JSON_VALUE = /"(?:[^"\\]|\\.)*"?|-?\d[\d.eE+-]*/g;

/** Undefined unless it is JSON. An id too long for a float keeps its digits. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.replace(JSON_VALUE, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
  } catch {
    return undefined;
  }
}

/** The code of a failure, and the school's own words for it if it has any. */
export function failureIn({ success, errors }: ConnectorDefinition, status: number, json: unknown) {
  const field: unknown = success && get(json, success.field);
  const fieldFails = success !== undefined && String(field) !== success.value;
  const codes = [
    ...(status >= 300 ? [String(status)] : []),
    ...(fieldFails ? [/^[\w.-]{1,40}$/.exec(String(field ?? ""))?.[0] ?? "?"] : []),
  ];
  const [code] = codes;
  return code && { code, message: errors.findLast((error) => codes.includes(error.code))?.message };
}

const cellOf = (value: unknown): Cell =>
  typeof value === "number" || typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);

const isRows = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.length > 0 && value.every(isPlainObject);

/** Lists of records become tables, and an object's other fields one row. */
export function tablesOf(json: unknown, title: string): View[] {
  if (isRows(json)) {
    const columns = uniq(json.flatMap(Object.keys));
    return [{ kind: "table", title, columns, rows: json.map((row) => columns.map((name) => cellOf(row[name]))) }];
  }
  if (!isPlainObject(json)) return [];
  const fields = Object.entries(json);
  const isNested = (value: unknown) => isRows(value) || isPlainObject(value);
  const own = fields.filter(([, value]) => !isNested(value));
  return [
    ...(own.length > 0 ? tablesOf([Object.fromEntries(own)], title) : []),
    ...fields.flatMap(([name, value]) => tablesOf(value, name)),
  ];
}
