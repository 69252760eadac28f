package bike.shell

import bike.protocol.{Code, Field}
import spinal.core._

/** The protocol's fields and codes, as signals. */
private[shell] object Fields {

  def extract(word: Bits, field: Field): UInt = word(field.shift, field.width bits).asUInt

  /** The same, from the words of a header. */
  def extract(words: Vec[Bits], field: Field): UInt = extract(words(field.word), field)

  /** A word with these values in these fields, and zeros elsewhere. */
  def assemble(wordBits: Int, values: Seq[(Field, Data)]): Bits = {
    val word = Bits(wordBits bits)
    word.allowOverride() := 0
    for ((field, value) <- values) {
      require(widthOf(value) <= field.width, s"the value of ${field.name} is too wide")
      word(field.shift, field.width bits) := value.asBits.resized
    }
    word
  }

  def literal(value: Code, field: Field): UInt = U(value.code, field.width bits)
}
