package bike.inverter

import bike.fabric.{Fabric, Logic, LutPair}
import spinal.core._

/** The same coefficients of f and of g. */
final case class Coefficients(width: Int) extends Bundle {
  val f, g = Bits(width bits)
}

/** What one divstep does. */
final case class Divstep() extends Bundle {

  /** f takes the value of g. */
  val swap = Bool()

  /** f is added to g. */
  val add = Bool()

  /** The new f and g, before g is divided by x: one LUT per pair of coefficients. */
  def applyTo(before: Coefficients, fabric: Fabric): (Bits, Bits) = {
    val (f, g) = (Logic(before.f), Logic(before.g))
    LutPair(fabric)(Logic(swap).select(g, f), g ^ (Logic(add) & f))
  }
}

object Coefficients {
  def of(f: Bits, g: Bits): Coefficients = {
    val pair = Coefficients(f.getWidth)
    pair.f := f
    pair.g := g
    pair
  }
}
