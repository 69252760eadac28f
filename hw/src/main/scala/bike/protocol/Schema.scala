package bike.protocol

import scala.collection.mutable.ArrayBuffer

/** A named number. */
final case class Constant(name: String, value: Long, doc: String)

/** `width` bits from bit `shift` of a register, or of the word with that index in a header. */
final case class Field(name: String, word: Int, shift: Int, width: Int, doc: String) {
  def max: BigInt = (BigInt(1) << width) - 1

  def get(word: BigInt): BigInt = (word >> shift) & max

  def put(value: BigInt): BigInt = {
    require(value >= 0 && value <= max, s"$value does not fit the $width bits of $name")
    value << shift
  }
}

/** Fields that share words of `wordBits` bits without overlap. Other bits are zero. */
abstract class Layout(wordBits: Int) {
  private val declared = ArrayBuffer.empty[Field]

  def fields: Seq[Field] = declared.toSeq

  def words: Int = declared.map(_.word + 1).max

  protected def field(name: String, shift: Int, width: Int, doc: String, word: Int = 0): Field = {
    val added = Field(name, word, shift, width, doc)
    require(shift + width <= wordBits, s"$name passes the end of its word")
    for (other <- declared if other.word == word)
      require((other.put(other.max) & added.put(added.max)) == 0, s"$name overlaps ${other.name}")
    declared += added
    added
  }
}

sealed abstract class Access(val name: String)

object Access {
  case object Read extends Access("read")
  case object Write extends Access("write")
  case object ReadWrite extends Access("read, write")
}

/** A 32-bit register. One without fields is a single number. */
class Register(val name: String, val offset: Int, val access: Access, val doc: String)
    extends Layout(32) {

  /** How many such registers stand in a row. */
  def length: Int = 1
}

/** One value of an enumeration, and the number that stands for it on the link. */
trait Code {
  def code: Int
  def doc: String
}
