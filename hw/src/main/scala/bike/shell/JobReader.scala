package bike.shell

import bike.cores.CoreJob
import bike.protocol.Protocol.{Banks, WordBits}
import bike.protocol.{JobHeader, ResultHeader, Status}
import spinal.core._
import spinal.lib._

/** All that is needed to write a job's result, but its payload. */
case class Ticket(config: ShellConfig) extends Bundle {
  val bank = config.bankIndex
  val start = config.wordAddress
  val tag = UInt(ResultHeader.tag.width bits)
  val kind = UInt(ResultHeader.kind.width bits)
  val status = UInt(ResultHeader.status.width bits)
  val length = UInt(ResultHeader.length.width bits)
}

/** A job that has been checked, and then its operands. */
case class CheckedJob(config: ShellConfig) extends Bundle with IMasterSlave {

  /** For the job on offer at `accepted` or `refused`. */
  val ticket = Ticket(config)
  val refused = Event
  val accepted = Stream(CoreJob(config.core))

  /** Those of the job that was accepted last. */
  val operands = Stream(Bits(WordBits bits))

  override def asMaster(): Unit = {
    out(ticket)
    master(refused, accepted, operands)
  }
}

/** Reads each job twice: to check it, and then to feed it to a core. It checks the next job while
  * the cores work.
  *
  * A check always reads to the end, so its time depends on the header alone.
  */
class JobReader(config: ShellConfig) extends Component {
  val io = new Bundle {
    val slots = slave(Stream(Slot(config)))
    val reads = Vec.fill(Banks)(master(RowRead(config)))
    val job = master(CheckedJob(config))
  }
  import io.job.{accepted, operands, refused, ticket}

  object Phase extends SpinalEnum {
    val idle, header, settle, payload, judge, offer, taken, feed, done = newElement()
  }
  val phase = RegInit(Phase.idle)
  val slot = io.slots.payload

  val fetcher = new WordFetcher(config)
  fetcher.io.bank := slot.bank
  fetcher.io.reads <> io.reads
  fetcher.io.span.setIdle()
  val words = fetcher.io.words

  /** A check takes each word as it comes, so only feeding need ask whether a word was taken. */
  val lastWord = words.valid && words.last

  private def fetch(first: Int, count: UInt, next: Phase.E): Unit = {
    fetcher.io.span.valid := True
    fetcher.io.span.start := slot.job.start + first
    fetcher.io.span.words := count.resized
    phase := next
  }

  // In a damaged job these words could be anything, a secret included, so they are wiped too.
  val header = Vec.fill(JobHeader.words)(Reg(Bits(WordBits bits)))
  when(phase === Phase.header && words.valid)(header := Vec(header.tail :+ words.fragment))
  when(phase === Phase.idle)(header.foreach(_.clearAll()))

  val shape = new JobShape(header, slot.bank.lsb, config.core)
  val reading = phase === Phase.payload || phase === Phase.feed
  val cursor = new PayloadCursor(shape, restart = !reading, advance = words.fire)
  val checksum = new Checksum(words.asFlow.map(_.fragment), clear = phase === Phase.idle)
  val halves = words.fragment.subdivideIn(2 slices)

  val faults = new Area {
    val checking = phase === Phase.payload && words.valid && !words.last
    val outOfRange = halves.map(_.asUInt >= cursor.positionBound)

    val damaged, badPosition, badPadding = Reg(Bool())
    // These findings come a cycle late, while the checksum passes.
    private def late(finding: Bool) = RegNext(checking && finding)
    badPosition.setWhen(late(cursor.holdsPositions && outOfRange(0)))
    badPosition.setWhen(
      late(cursor.holdsPositions && outOfRange(1)) && !late(cursor.holdsOnePosition)
    )
    badPadding.setWhen(late(cursor.last) && late((words.fragment & cursor.padding.mask) =/= 0))
    when(phase === Phase.payload && lastWord)(damaged := words.fragment =/= checksum.value)
    when(phase === Phase.idle) {
      damaged := True
      badPosition := False
      badPadding := False
    }

    val badLength = shape.length =/= shape.operandWords ||
      shape.resultWords +^ ResultHeader.words >= slot.result.words

    val found: Map[Status, Bool] = Map(
      Status.BadChecksum -> damaged,
      Status.BadKind -> shape.badKind,
      Status.BadRing -> shape.badRing,
      Status.BadWeight -> shape.badWeight,
      Status.BadLength -> badLength,
      Status.BadPosition -> badPosition,
      Status.BadPadding -> badPadding
    )
    val status = Reg(cloneOf(ticket.status))
    status := Status.Ok.code
    for ((fault, present) <- found.toSeq.sortBy(-_._1.code)) when(present)(status := fault.code)
  }
  val sound = faults.status === Status.Ok.code

  ticket.bank := slot.bank
  ticket.start := slot.result.start
  ticket.status := faults.status
  ticket.length := shape.resultWords.andMask(sound)
  // Echoing a damaged header would let a doorbell with the wrong slot size read operands back.
  ticket.tag := shape.tag.andMask(!faults.damaged)
  ticket.kind := shape.kindCode.andMask(!faults.damaged)
  refused.valid := phase === Phase.offer && !sound
  accepted.valid := phase === Phase.offer && sound
  accepted.payload := shape.job

  val feeding = new Area {
    val active = phase === Phase.feed
    val upperHalf = RegInit(False)
    val wordEnds = !cursor.holdsPositions || cursor.holdsOnePosition || upperHalf

    val beats = cloneOf(operands)
    beats.valid := active && words.valid
    beats.payload := words.fragment
    when(cursor.holdsPositions)(beats.payload := halves(U(upperHalf)).resized)
    when(beats.fire)(upperHalf := !wordEnds)
    words.ready := !active || beats.ready && wordEnds

    // So that the cores' `ready` does not reach the cursor.
    operands <-/< beats
  }

  val settled = Delay(phase === Phase.settle, JobShape.Latency, init = False)
  val fitsSlot = RegNext(shape.length +^ JobHeader.words < slot.job.words)
  io.slots.ready := phase === Phase.done && !operands.valid

  switch(phase) {
    is(Phase.idle) {
      when(io.slots.valid)(fetch(0, U(JobHeader.words), Phase.header))
    }
    is(Phase.header) {
      when(lastWord)(phase := Phase.settle)
    }
    is(Phase.settle) {
      when(settled && fitsSlot)(fetch(JobHeader.words, shape.length + 1, Phase.payload))
      when(settled && !fitsSlot)(phase := Phase.judge)
    }
    is(Phase.payload) {
      when(lastWord)(phase := Phase.judge)
    }
    is(Phase.judge) {
      phase := Phase.offer
    }
    is(Phase.offer) {
      when(accepted.fire)(phase := Phase.taken)
      when(refused.fire)(phase := Phase.done)
    }
    // A cycle of its own, so that the choice of a port does not reach the fetcher.
    is(Phase.taken) {
      fetch(JobHeader.words, shape.length, Phase.feed)
    }
    is(Phase.feed) {
      when(words.lastFire)(phase := Phase.done)
    }
    is(Phase.done) {
      when(io.slots.ready)(phase := Phase.idle)
    }
  }
}
