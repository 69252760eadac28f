package bike.shell

import bike.protocol.Protocol.WordBits
import bike.protocol.Section
import spinal.core._
import spinal.lib._

/** Follows the words of a job's payload through its sections, and says what the current word holds.
  * What it says is meaningless if the header is malformed.
  */
private[shell] class PayloadCursor(shape: JobShape, restart: Bool, advance: Bool) extends Area {
  private val layouts = shape.kinds.map(kind => kind -> kind.operands.map(_._2)).toMap
  private val mostSections = layouts.values.map(_.size).max

  /** One-hot: the number of the current section. */
  val section = Reg(Bits(mostSections bits))

  /** The number that the next word would have in this section, from 1. */
  val following = Reg(cloneOf(shape.length))

  val within: Map[Section, Bool] = Section.all.map { wanted =>
    val inside = shape.byKind { kind =>
      layouts(kind).zipWithIndex.collect { case (`wanted`, index) => section(index) }.orR
    }
    wanted -> inside.setCompositeName(this, s"in$wanted")
  }.toMap

  /** A section of this kind would end with the current word. */
  val ends = Reg(Bits(Section.all.size bits))
  private def endsAt(word: UInt) = B(Section.all.map(word === shape.wordsIn(_)))
  val last = (B(Section.all.map(within)) & ends).orR

  when(advance) {
    following := following + 1
    ends := endsAt(following)
    when(last)(section := section |<< 1)
  }
  when(restart || advance && last) {
    following := 2
    ends := endsAt(U(1))
  }
  when(restart)(section := 1)

  val holdsPositions = within(Section.KeyPositions) || within(Section.ErrorPositions)

  val endsInOnePosition = within(Section.ErrorPositions) && shape.job.t.lsb

  /** The word's upper half is padding, after an odd number of positions. */
  val holdsOnePosition = endsInOnePosition && ends(Section.all.indexOf(Section.ErrorPositions))

  val positionBound =
    Mux(within(Section.ErrorPositions), shape.job.r << 1, shape.job.r.expand)

  /** The bits that must be zero if this is the section's last word. */
  val padding = new Area {
    private def from(bit: UInt): Bits = B(WordBits bits, default -> True) |<< bit
    val usedBits = shape.job.r.resize(log2Up(WordBits))
    val afterElement = RegNext(from(usedBits))
    val afterLastByte = RegNext(from(usedBits | 7) |<< 1)

    val mask = B(0, WordBits bits)
    when(within(Section.Element))(mask := afterElement)
    when(within(Section.ReceivedElement))(mask := afterLastByte)
    when(endsInOnePosition)(mask(WordBits / 2, WordBits / 2 bits).setAll())
  }
}
