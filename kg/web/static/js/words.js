export const number = (value) => value.toLocaleString("en");

export function count(value, singular, plural = `${singular}s`) {
  return `${number(value)} ${value === 1 ? singular : plural}`;
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const fileName = (path) => path.split("/").at(-1);

export const titleOf = (record) => record.title || fileName(record.source || record.id);

export function otherNames({ name, aliases }) {
  return aliases.filter((alias) => alias.toLowerCase() !== name.toLowerCase());
}
