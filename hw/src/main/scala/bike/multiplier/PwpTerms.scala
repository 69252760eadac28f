package bike.multiplier

import spinal.core._
import spinal.lib._

/** One round of Horner's rule: rotate down by `distance` and by 1 more, then add. */
private[multiplier] case class PwpTerm(config: PwpConfig) extends Bundle {
  val distance = UInt(log2Up(config.r) bits)
  val addsH = Bool()
  val addsOne = Bool()
}

/** Keeps the positions of a job for [[PwpMultiplier]], each as its distance from the one before,
  * modulo r. A closing term at exponent 0 adds nothing, and turns the sum to its place.
  */
private[multiplier] class PwpTerms(config: PwpConfig) extends Component {
  import config.r

  val io = new Bundle {

    /** The term to store, to wipe, and to give in the next cycle. */
    val index = in UInt (log2Up(config.maxWeight + 1) bits)
    val position = slave(Flow(UInt(config.positionBits bits)))

    /** Store the closing term instead of `position`. */
    val closes = in Bool ()
    val wipe = in Bool ()
    val term = out(PwpTerm(config))
    val outOfRange = out(RegInit(False))

    /** A term is still on its way into the table. */
    val busy = out Bool ()
  }

  val isReal = io.position.valid && !io.closes
  val inE0 = io.position.payload < r
  io.outOfRange.setWhen(isReal && io.position.payload >= 2 * r).clearWhen(io.wipe)

  val reduced = new Area {
    val valid = RegNext(io.position.valid || io.wipe, False)
    val index = RegNext(io.index)
    val addsOne = RegNext(isReal && inE0)
    val addsH = RegNext(isReal && !inE0)
    val exponent = RegNext(
      Mux(inE0, io.position.payload, io.position.payload - r).resize(log2Up(r))
    )
    when(!isReal)(exponent := 0)
  }

  val previous = RegNextWhen(reduced.exponent, reduced.valid, U(0))

  val subtracted = new Area {
    val valid = RegNext(reduced.valid, False)
    val index = RegNext(reduced.index)

    // exponent - previous - 1, which is negative unless there is a carry.
    val difference = RegNext(reduced.exponent +^ ~previous)
    val term = PwpTerm(config)
    term.distance := difference.resize(log2Up(r)) + U(r % (1 << log2Up(r))).andMask(!difference.msb)
    term.addsH := RegNext(reduced.addsH)
    term.addsOne := RegNext(reduced.addsOne)
  }

  val table = Mem(PwpTerm(config), config.maxWeight + 1).addAttribute("ram_style", "distributed")
  table.write(subtracted.index, subtracted.term, subtracted.valid)
  io.term := table.readSync(io.index)

  io.busy := reduced.valid || subtracted.valid
}
