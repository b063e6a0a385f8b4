// Documents that repeat an earlier one, such as reprints of a wire story.
// :param {collection: "default"}
MATCH (copy:Document {collection: $collection})-[link:NEAR_COPY_OF]->(original:Document)
RETURN copy.title AS title, copy.date AS date, original.title AS repeats, link.overlap AS overlap
ORDER BY date, title
