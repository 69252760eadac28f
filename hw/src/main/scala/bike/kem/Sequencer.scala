package bike.kem

import bike.cores.JobKind
import bike.protocol.Kind
import spinal.core._
import spinal.lib._

/** Runs the program of a job, one step at a time. Nothing secret reaches it. */
private[kem] class Sequencer(config: KemConfig) extends Component {
  private val kinds = Kind.all.filter(config.kinds)
  private val listings = kinds.map(new Programs(config.isTile).of(_) :+ Step.End)
  private val entries = listings.scanLeft(0)(_ + _.size)
  private val counterBits = log2Up(entries.last)

  val io = new Bundle {

    /** May come only while `control.ends` is high. */
    val job = slave(Flow(JobKind()))
    val control = out(Control(counterBits, config.withV52))

    /** High in the first cycle of a step. */
    val starts = out(RegInit(False))

    /** The step is still at work. Not heeded in its first cycle. */
    val busy = in Bool ()

    /** The step is a jump, and its condition is met. Heeded in its first cycle. */
    val taken = in Bool ()

    /** No job is running. */
    val idle = out Bool ()
  }

  /** The number of the step after the current one. */
  val counter = Reg(UInt(counterBits bits)) init 0
  val opens = RegNext(io.job.valid, False)
  val advances = opens || !(io.control.ends || io.starts || io.busy)

  val atRest = Control.of(Seq(Step.End), U(0, counterBits bits), config.withV52)
  io.control := RegNextWhen(Control.of(listings.flatten, counter, config.withV52), advances, atRest)
  io.starts := advances
  io.idle := io.control.ends && !opens && !io.starts

  when(advances)(counter := counter + 1)
  when(io.starts && io.taken)(counter := io.control.jump.target)
  for ((kind, entry) <- kinds.zip(entries))
    when(io.job.valid && io.job.payload === JobKind.of(kind))(counter := entry)
}
