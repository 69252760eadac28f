package bike.protocol

import scala.util.matching.Regex

/** The protocol as the tables of `docs/internals/protocol.md`. */
object MarkdownTables {
  private val Marked = """(?s)(<!-- generated: ([a-z ]+) -->\n).*?(<!-- end -->)""".r

  /** `page` with the current table between each pair of markers. */
  def refresh(page: String): String = {
    val marked = Marked.findAllMatchIn(page).map(_.group(2)).toSet
    require(marked == tables.keySet, s"the page must mark the tables ${tables.keys.mkString(", ")}")
    Marked.replaceAllIn(
      page,
      found => Regex.quoteReplacement(found.group(1) + tables(found.group(2)) + found.group(3))
    )
  }

  private def tables: Map[String, String] = Map(
    "constants" -> table("Name", "Value", "Meaning")(
      Protocol.constants.map(c => Seq(s"`${c.name}`", number(c.value), c.doc))
    ),
    "registers" -> table("Offset", "Register", "Access", "Bits", "Meaning")(
      Registers.all.flatMap(registerRows)
    ),
    "bank states" -> codes(BankState.all),
    "job header" -> header(JobHeader),
    "result header" -> header(ResultHeader),
    "frame" -> header(Frame),
    "operations" -> codes(Operation.all),
    "statuses" -> codes(Status.all),
    "sections" -> table("Section", "Content")(Section.all.map(s => Seq(s.toString, s.doc))),
    "kinds" -> table("Code", "Kind", "Computes", "Uses", "Operands", "Results")(
      Kind.all.map(kindRow)
    )
  )

  private def table(headings: String*)(rows: Seq[Seq[String]]): String =
    (Seq(headings, headings.map(_ => "---")) ++ rows).map(_.mkString("| ", " | ", " |\n")).mkString

  private def number(value: Long): String =
    if (value < 256 || value % 1000 == 0) value.toString else f"0x$value%x"

  private def bits(field: Field): String =
    if (field.width == 1) s"${field.shift}" else s"${field.shift + field.width - 1}:${field.shift}"

  private def registerRows(register: Register): Seq[Seq[String]] = {
    val name = s"`${register.name}`"
    val ends = Seq(0, register.length - 1).distinct.map(at => f"0x${register.offset + 4 * at}%02x")
    Seq(ends.mkString(" to "), name, register.access.name, "", register.doc) +:
      register.fields.map(f => Seq("", "", "", bits(f), s"`${f.name}`: ${f.doc}"))
  }

  private def header(layout: Layout): String = table("Word", "Bits", "Field", "Meaning")(
    layout.fields.map(f => Seq(f.word.toString, bits(f), s"`${f.name}`", f.doc))
  )

  private def codes(values: Seq[Code]): String =
    table("Code", "Name", "Meaning")(values.map(v => Seq(v.code.toString, v.toString, v.doc)))

  private def kindRow(kind: Kind): Seq[String] = {
    def list(sections: Seq[(String, Section)]) =
      sections.map { case (name, section) => s"$name ($section)" }.mkString(", ")
    val uses = Seq("r") ++ Option.when(kind.usesD)("d") ++ Option.when(kind.usesT)("t")
    Seq(s"${kind.code}", s"$kind", kind.doc, uses.mkString(", ")) ++
      Seq(kind.operands, kind.results).map(list)
  }
}
