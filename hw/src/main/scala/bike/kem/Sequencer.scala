package bike.kem

import bike.protocol.Kind
import bike.shell.JobKind
import spinal.core._
import spinal.lib._

/** Runs the program of a job, one step at a time. Nothing secret reaches it. */
private[kem] class Sequencer extends Component {
  val io = new Bundle {

    /** May come only while `control.ends` is high. */
    val job = slave(Flow(JobKind()))
    val control = out(Control())

    /** High in the first cycle of a step. */
    val starts = out(RegInit(False))

    /** The step is still at work. Not heeded in its first cycle. */
    val busy = in Bool ()

    /** No job is running. */
    val idle = out Bool ()
  }

  private val programs = Kind.all.map(Programs.of(_) :+ Step.End)
  private val entries = programs.scanLeft(0)(_ + _.size)

  /** The number of the step after the current one. */
  val counter = Reg(UInt(log2Up(entries.last) bits)) init 0
  val opens = RegNext(io.job.valid, False)
  val advances = opens || !(io.control.ends || io.starts || io.busy)

  val atRest = Control.of(Seq(Step.End), U(0, 1 bits))
  io.control := RegNextWhen(Control.of(programs.flatten, counter), advances, atRest)
  io.starts := advances
  io.idle := io.control.ends && !opens && !io.starts

  when(advances)(counter := counter + 1)
  for ((kind, entry) <- Kind.all.zip(entries))
    when(io.job.valid && io.job.payload === JobKind.of(kind))(counter := entry)
}
