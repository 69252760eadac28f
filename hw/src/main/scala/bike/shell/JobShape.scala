package bike.shell

import bike.cores.{CoreConfig, CoreJob, JobKind}
import bike.protocol.Protocol.{BlockWords, WordBits}
import bike.protocol.{JobHeader, Kind, Section}
import spinal.core._
import spinal.lib._

/** What a job's header says, and what follows from it. It settles `JobShape.Latency` cycles after
  * the header.
  */
private[shell] class JobShape(header: Vec[Bits], batch: Bool, core: CoreConfig) extends Area {
  val kinds: Seq[Kind] = Kind.all.filter(core.kinds)

  val tag = Fields.extract(header, JobHeader.tag)
  val kindCode = Fields.extract(header, JobHeader.kind)
  val length = Fields.extract(header, JobHeader.length)
  val isKind = RegNext(B(kinds.map(kindCode === _.code)))

  /** The value for the job's kind, or zero if this board does not have that kind. */
  def byKind[T <: Data](value: Kind => T): T = OhMux.or(isKind, kinds.map(value))

  val job = CoreJob(core)
  job.kind := JobKind.of(kinds.head)
  for ((kind, index) <- kinds.zipWithIndex.tail) when(isKind(index))(job.kind := JobKind.of(kind))
  job.r := Fields.extract(header, JobHeader.r)
  job.d := Fields.extract(header, JobHeader.d)
  job.t := Fields.extract(header, JobHeader.t)
  job.slope := Fields.extract(header, JobHeader.slope)
  job.offset := Fields.extract(header, JobHeader.offset)
  job.batch := batch
  if (core.hasV52) job.margin := Fields.extract(header, JobHeader.margin)

  // An odd r does not fill its last word.
  val elementWords = RegNext((job.r >> log2Up(WordBits)).resize(widthOf(length)) + 1)
  val errorWords = RegNext((job.t |>> 1) + U(job.t.lsb))

  def wordsIn(section: Section): UInt = section match {
    case Section.Element | Section.ReceivedElement => elementWords
    case Section.Block                             => U(BlockWords, widthOf(length) bits)
    case Section.KeyPositions                      => job.d
    case Section.ErrorPositions                    => errorWords
  }

  private def total(sections: Seq[(String, Section)]): UInt =
    sections.map(_._2).map(wordsIn).reduceBalancedTree(_ + _)

  // These sums can wrap only if the ring or a weight is refused anyway.
  val operandWords = RegNext(byKind(kind => total(kind.operands)))
  val resultWords = RegNext(byKind(kind => total(kind.results)))

  val badKind = isKind === 0
  val badRing = RegNext(!job.r.lsb || job.r < core.minR || job.r > core.maxR)
  val badD = job.d === 0 || job.d > core.maxD || job.d > job.r
  val badT = job.t === 0 || job.t > core.maxT || job.t > (job.r << 1)
  val badWeight = RegNext(
    badD && byKind(kind => Bool(kind.usesD)) || badT && byKind(kind => Bool(kind.usesT))
  )
}

private[shell] object JobShape {
  val Latency = 2
}
