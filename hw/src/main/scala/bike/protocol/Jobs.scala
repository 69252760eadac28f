package bike.protocol

/** The words that open a job. Its payload and a checksum follow. */
object JobHeader extends Layout(Protocol.WordBits) {
  val tag = field("tag", 0, 64, "Any value. The result repeats it.")
  val kind = field("kind", 0, 8, "What to compute.", word = 1)
  val length = field("length", 16, 16, "Words in the payload.", word = 1)
  val r = field("r", 0, 16, "The ring's degree: odd, and within the board's limits.", word = 2)
  val d = field("d", 16, 16, "The weight of h0 and of h1: 1 to r, within the limit.", word = 2)
  val t = field("t", 32, 16, "The weight of (e0, e1): 1 to 2r, within the limit.", word = 2)
  val margin = field("margin", 48, 4, "What v5.2 adds to the floor of its threshold: δ.", word = 2)
  val slope = field("slope", 0, 26, "The slope of the decoder's threshold, times 2^32.", word = 3)
  val offset = field("offset", 26, 38, "The offset of that threshold, times 2^32.", word = 3)
}

/** The words that open a result. Its payload and a checksum follow. */
object ResultHeader extends Layout(Protocol.WordBits) {
  val tag = field("tag", 0, 64, "The job's tag, or 0 if its checksum is bad.")
  val kind = field("kind", 0, 8, "The job's kind, or 0 likewise.", word = 1)
  val status = field("status", 8, 8, "Whether the job ran, or why not.", word = 1)
  val length = field("length", 16, 16, "Words in the payload; 0 after an error.", word = 1)
  val cycles = field("cycles", 32, 32, "From the job's start to its first result word.", word = 1)
}

/** A part of a payload, padded with zeros to whole words. */
sealed abstract class Section(val doc: String)

object Section {
  case object Element extends Section("r bits, the coefficient of x^0 first.")
  case object ReceivedElement extends Section("An element whose last byte may have any value.")
  case object Block extends Section("32 bytes.")
  case object KeyPositions extends Section("2d 32-bit positions below r: those of h0, then of h1.")
  case object ErrorPositions
      extends Section("t 32-bit positions below 2r; from r on they are e1's.")

  val all: Seq[Section] = Seq(Element, ReceivedElement, Block, KeyPositions, ErrorPositions)
}

/** What a job computes, and the named sections of its payload and of its result's. */
sealed abstract class Kind(val code: Int, val doc: String, val usesD: Boolean, val usesT: Boolean)(
    val operands: (String, Section)*
)(val results: (String, Section)*)
    extends Code {

  /** The kind belongs to version 5.2 of BIKE. The others that have a version mean v5.1. */
  def isV52: Boolean = Kind.ofV52.contains(this)
}

object Kind {
  import Section._

  case object Invert
      extends Kind(1, "1/a, or any element if there is none.", usesD = false, usesT = false)(
        "a" -> Element
      )("1/a" -> Element)

  case object Multiply
      extends Kind(2, "The sparse product e0 + e1·h.", usesD = false, usesT = true)(
        "e" -> ErrorPositions,
        "h" -> Element
      )("e0 + e1·h" -> Element)

  case object Decode
      extends Kind(3, "The decoder's output for the syndrome c0·h0.", usesD = true, usesT = false)(
        "key" -> KeyPositions,
        "c0" -> Element
      )("e0" -> Element, "e1" -> Element)

  case object Keygen
      extends Kind(4, "The public key of a 32-byte key seed.", usesD = true, usesT = false)(
        "seed" -> Block
      )("h" -> Element)

  case object Encaps
      extends Kind(5, "The ciphertext and secret of a message.", usesD = false, usesT = true)(
        "m" -> Block,
        "h" -> Element
      )("c0" -> Element, "c1" -> Block, "secret" -> Block)

  case object Decaps
      extends Kind(6, "The secret, with implicit rejection.", usesD = true, usesT = true)(
        "key" -> KeyPositions,
        "sigma" -> Block,
        "c0" -> ReceivedElement,
        "c1" -> Block
      )("secret" -> Block)

  case object EncapsV5_2
      extends Kind(
        7,
        "Encaps as v5.2 does it. μ is h's first 256 bits.",
        usesD = false,
        usesT = true
      )(
        Encaps.operands: _*
      )(Encaps.results: _*)

  case object DecapsV5_2
      extends Kind(8, "Decaps as v5.2 does it, with BIKE-Flip.", usesD = true, usesT = true)(
        Decaps.operands :+ ("mu" -> Block): _*
      )(Decaps.results: _*)

  case object DecodeV5_2
      extends Kind(9, "Decode as v5.2 does it, with BIKE-Flip.", usesD = true, usesT = false)(
        Decode.operands: _*
      )(Decode.results: _*)

  case object PublicKey
      extends Kind(10, "h1/h0, for a key of either version.", usesD = true, usesT = false)(
        "key" -> KeyPositions
      )(Keygen.results: _*)

  // Lazy, since building a kind may begin before this object does.
  lazy val ofV52: Seq[Kind] = Seq(EncapsV5_2, DecapsV5_2, DecodeV5_2)
  lazy val all: Seq[Kind] =
    Seq(Invert, Multiply, Decode, Keygen, Encaps, Decaps) ++ ofV52 :+ PublicKey
}

/** A job with several faults gets the lowest code that applies. */
sealed abstract class Status(val code: Int, val doc: String) extends Code

object Status {
  case object Ok extends Status(0, "The job ran.")
  case object BadChecksum extends Status(1, "The checksum is wrong, or lies outside the slot.")
  case object BadKind extends Status(2, "The kind is unknown, or not on this board.")
  case object BadRing extends Status(3, "r is even or out of range.")
  case object BadWeight extends Status(4, "The kind uses d or t, and that is out of range.")
  case object BadLength extends Status(5, "The length is wrong, or the result exceeds its slot.")
  case object BadPosition extends Status(6, "A position is out of range.")
  case object BadPadding extends Status(7, "A bit is set after the end of a section.")

  val all: Seq[Status] =
    Seq(Ok, BadChecksum, BadKind, BadRing, BadWeight, BadLength, BadPosition, BadPadding)
}
