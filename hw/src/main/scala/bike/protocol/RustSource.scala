package bike.protocol

/** The protocol as a Rust module, laid out as rustfmt would. */
object RustSource {
  def text: String = {
    val constants = Protocol.constants.map { c =>
      s"/// ${c.doc}\npub const ${c.name.toUpperCase}: u64 = ${hex(c.value)};"
    }
    val items = Seq(Preamble, constants.mkString("\n")) ++ Seq(
      module("register", "The registers.", Registers.all.map(register).mkString("\n\n")),
      header("job", "The header of a job.", JobHeader),
      header("result", "The header of a result.", ResultHeader),
      header("frame", "A frame on the serial link: all header, with no payload.", Frame),
      codes("Operation", "What a frame asks for.", Operation.all, Nil),
      codes("BankState", "What a bank is doing.", BankState.all, Nil),
      codes("Status", "Whether a job ran, or why not.", Status.all, Nil),
      codes("Kind", "What a job computes.", Kind.all, kindMethods, public = true),
      enumeration(
        "Section",
        "/// A part of a payload, padded with zeros to whole words.",
        Section.all.map(section => s"/// ${section.doc}\n$section,")
      )
    )
    items.mkString("", "\n\n", "\n")
  }

  private val Preamble =
    """//! The numbers of the board protocol, which `docs/internals/protocol.md` explains.
      |//!
      |//! Written by `make generate` from `hw/src/main/scala/bike/protocol`. Do not edit.
      |
      |#![allow(dead_code, reason = "no one user needs the whole protocol")]
      |
      |/// Some bits of a register, or of one word of a header.
      |#[derive(Clone, Copy, Debug, PartialEq, Eq)]
      |pub struct Field {
      |    /// The index of the word in its header; 0 in a register.
      |    pub word: usize,
      |    shift: u32,
      |    bits: u32,
      |}
      |
      |impl Field {
      |    const fn new(word: usize, shift: u32, bits: u32) -> Self {
      |        Self { word, shift, bits }
      |    }
      |
      |    /// The greatest value that fits.
      |    pub const fn max(self) -> u64 {
      |        u64::MAX >> (64 - self.bits)
      |    }
      |
      |    /// The field's value in `word`.
      |    pub const fn get(self, word: u64) -> u64 {
      |        (word >> self.shift) & self.max()
      |    }
      |
      |    /// A word with the low bits of `value` in this field, and zeros elsewhere.
      |    pub const fn put(self, value: u64) -> u64 {
      |        (value & self.max()) << self.shift
      |    }
      |}""".stripMargin

  private def hex(value: Long): String =
    "0x" + value.toHexString.reverse.grouped(4).mkString("_").reverse

  private def block(opening: String, body: String): String = {
    val indented = body.linesIterator.map(line => if (line.isEmpty) line else s"    $line")
    indented.mkString(s"$opening {\n", "\n", "\n}")
  }

  private def module(name: String, doc: String, body: String): String =
    block(s"/// $doc\npub mod $name", body)

  private def withFields(first: String, layout: Layout, root: String): String = {
    val imports = if (layout.fields.isEmpty) Nil else Seq(s"use $root::Field;\n")
    val fields = layout.fields.map { f =>
      val value = s"Field::new(${f.word}, ${f.shift}, ${f.width})"
      s"/// ${f.doc}\npub const ${f.name.toUpperCase}: Field = $value;"
    }
    (imports ++ Seq(first) ++ fields).mkString("\n")
  }

  private def register(register: Register): String = {
    val offset = s"/// The byte offset.\npub const OFFSET: u64 = ${hex(register.offset)};"
    val length = Option.when(register.length > 1) {
      s"\n/// How many registers in a row it takes.\npub const LENGTH: u64 = ${register.length};"
    }
    val first = offset + length.mkString
    module(register.name, register.doc, withFields(first, register, "super::super"))
  }

  private def header(name: String, doc: String, layout: Layout): String = {
    val words = s"/// Words before the payload.\npub const HEADER_WORDS: usize = ${layout.words};"
    module(name, doc, withFields(words, layout, "super"))
  }

  private def enumeration(name: String, heading: String, variants: Seq[String]): String = block(
    s"$heading\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum $name",
    variants.mkString("\n")
  )

  private def matching(signature: String, subject: String, arms: Seq[String]): String =
    block(signature, block(s"match $subject", arms.mkString("\n")))

  /** A `public` type is in the crate's API: it may gain values, and its methods stay internal. */
  private def codes(
      name: String,
      doc: String,
      values: Seq[Code],
      methods: Seq[String],
      public: Boolean = false
  ): String = {
    val (extensible, hidden) = if (public) ("\n#[non_exhaustive]", "#[doc(hidden)]\n") else ("", "")
    val fromCode = matching(
      "/// The value that `code` stands for.\npub const fn from_code(code: u64) -> Option<Self>",
      "code",
      values.map(value => s"${value.code} => Some(Self::$value),") :+ "_ => None,"
    )
    val variants = values.map(value => s"/// ${value.doc}\n$value = ${value.code},")
    val implementation = block(s"${hidden}impl $name", (fromCode +: methods).mkString("\n\n"))
    s"${enumeration(name, s"/// $doc$extensible", variants)}\n\n$implementation"
  }

  private def kindMethods: Seq[String] = {
    def sections(name: String, doc: String, of: Kind => Seq[(String, Section)]) = {
      val arms = Kind.all.map(kind => s"Self::$kind => &[${of(kind).map(_._2).mkString(", ")}],")
      block(
        s"/// $doc\npub const fn $name(self) -> &'static [Section]",
        "use Section::*;\n" + block("match self", arms.mkString("\n"))
      )
    }
    def uses(name: String, is: Kind => Boolean) = matching(
      s"/// Whether the job's $name matters.\npub const fn uses_$name(self) -> bool",
      "self",
      Kind.all.map(kind => s"Self::$kind => ${is(kind)},")
    )
    Seq(
      uses("d", _.usesD),
      uses("t", _.usesT),
      sections("operands", "The sections of the job's payload.", _.operands),
      sections("results", "The sections of the result's payload.", _.results)
    )
  }
}
