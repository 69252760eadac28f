package bike.fabric

import spinal.core._

/** A bitwise expression over words. `LutPair` makes either gates or a truth table from it, so the
  * two cannot drift apart.
  */
sealed trait Logic {
  def &(that: Logic): Logic = Logic.And(this, that)
  def ^(that: Logic): Logic = Logic.Xor(this, that)
  def unary_~ : Logic = Logic.Not(this)

  /** `whenSet` where this is one, and `whenClear` where it is zero. */
  def select(whenSet: Logic, whenClear: Logic): Logic = (this & whenSet) ^ (~this & whenClear)

  /** The expression as ordinary gates. */
  def toBits: Bits = gates(inputs.map(_.bits.getWidth).max)

  private[fabric] def inputs: Seq[Logic.Input] = this match {
    case input: Logic.Input => Seq(input)
    case Logic.Not(a)       => a.inputs
    case Logic.And(a, b)    => a.inputs ++ b.inputs
    case Logic.Xor(a, b)    => a.inputs ++ b.inputs
  }

  private[fabric] def gates(width: Int): Bits = this match {
    case input: Logic.Input => input.widened(width)
    case Logic.Not(a)       => ~a.gates(width)
    case Logic.And(a, b)    => a.gates(width) & b.gates(width)
    case Logic.Xor(a, b)    => a.gates(width) ^ b.gates(width)
  }

  private[fabric] def evaluate(value: Logic.Input => Boolean): Boolean = this match {
    case input: Logic.Input => value(input)
    case Logic.Not(a)       => !a.evaluate(value)
    case Logic.And(a, b)    => a.evaluate(value) && b.evaluate(value)
    case Logic.Xor(a, b)    => a.evaluate(value) ^ b.evaluate(value)
  }
}

object Logic {

  /** A word as an input. Each call takes a pin of the LUT, so make one and use it twice. */
  def apply(word: Bits): Logic = new Input(word)

  /** One bit that all positions of the word share. */
  def apply(control: Bool): Logic = new Input(control.asBits)

  private[fabric] final class Input(val bits: Bits) extends Logic {
    def widened(width: Int): Bits = {
      require(Set(1, width)(bits.getWidth), "the words of an expression must be equally wide")
      if (bits.getWidth == width) bits else bits #* width
    }
  }
  private final case class Not(a: Logic) extends Logic
  private final case class And(a: Logic, b: Logic) extends Logic
  private final case class Xor(a: Logic, b: Logic) extends Logic
}
