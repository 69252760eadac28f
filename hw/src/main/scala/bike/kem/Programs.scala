package bike.kem

import bike.kem.Step._
import bike.protocol.Kind

/** What the core does for each kind of job. A program has no branch, and no step's length depends
  * on the data, so a job's time depends only on its kind, r, d and t.
  */
private[kem] object Programs {

  def of(kind: Kind): Seq[Step] = kind match {
    case Kind.Invert   => invert
    case Kind.Multiply => multiply
    case Kind.Decode   => decode
    case Kind.Keygen   => keygen
    case Kind.Encaps   => encaps
    case Kind.Decaps   => decaps
  }

  private def invert = Seq(Operand.to(Invert), Inverse.to(Result))

  private def multiply =
    Seq(ReadPositions(Error), Operand.to(SlotA)) ++ errorTimesH :+ C0.to(Result)

  private def decode = Seq(
    readKey :+ Operand.to(SlotB),
    blackGrayFlip,
    Seq(Guess(0).to(Result), Guess(1).to(Result))
  ).flatten

  private def keygen = Seq(
    Operand.to(Message),
    Message.to(Seed),
    Sample(H0),
    Sample(H1),
    Marks(0).to(Invert),
    Inverse.to(SlotA),
    Times(H1, SlotA).to(C0),
    C0.to(Result)
  )

  private def encaps = Seq(
    Seq(Operand.to(Message), Operand.to(SlotA)),
    functionH,
    errorTimesH,
    functionL(Marks) :+ (Message + Digest).to(C1),
    functionK(Message) :+ Digest.to(Secret),
    Seq(C0.to(Result), C1.to(Result), Secret.to(Result))
  ).flatten

  private def decaps = Seq(
    readKey ++ Seq(Operand.to(Sigma), Operand.to(C0, SlotB, RejectPadding), Operand.to(C1)),
    blackGrayFlip,
    functionL(Guess) :+ (C1 + Digest).to(Message),
    functionH,
    Seq(0, 1).map(half => (Guess(half) + Marks(half)).to(RejectUnlessZero)),
    functionK(MessageOrSigma) :+ Digest.to(Result)
  ).flatten

  private def readKey = Seq(ReadPositions(H0), ReadPositions(H1))

  /** c0 = e0 + e1 · h, with h in slot A. */
  private def errorTimesH = Seq(One.to(SlotB), Times(Error, SlotA).to(C0))

  private def functionH = Seq(Message.to(Seed), Sample(Error))

  private def functionL(error: Int => Place) =
    Seq(error(0).to(Hash(first = true)), error(1).to(Hash(last = true)))

  private def functionK(message: Place) =
    Seq(message.to(Hash(first = true)), C0.to(Hash()), C1.to(Hash(last = true)))

  /** Decodes the c0 in slot B into `Guess`, and leaves `Marks` zero. */
  private def blackGrayFlip: Seq[Step] = {
    val passes = Seq(FirstPass, BlackPass, GrayPass, PlainPass, PlainPass, PlainPass, PlainPass)
    val nextPasses = passes.tail.map(Some(_)) :+ None
    Times(H0, SlotB).to(FirstSyndrome, SlotA, Weigh) +: passes.zip(nextPasses).flatMap {
      case (pass, None)       => Seq(flip(pass, H0, 0), flip(pass, H1, 1))
      case (pass, Some(next)) => flipAndUpdate(pass, weigh = next == PlainPass)
    }
  }

  /** Slot A keeps the old syndrome until both halves have counted in it. */
  private def flipAndUpdate(pass: Pass, weigh: Boolean) = Seq(
    flip(pass, H0, 0),
    (FirstSyndrome + Times(H0, SlotB)).to(HalfSyndrome),
    flip(pass, H1, 1),
    (HalfSyndrome + Times(H1, SlotB)).to(SlotA +: Option.when(weigh)(Weigh).toSeq: _*)
  )

  /** The first pass stores the gray set, and the gray pass, having used it, stores zeros. */
  private def flip(pass: Pass, list: Positions, half: Int): Move = {
    val marks = Option.when(pass == FirstPass || pass == GrayPass)(Marks(half))
    (Guess(half) + Marks(half) + Flips(pass, list, SlotA)).to(Seq(Guess(half), SlotB) ++ marks: _*)
  }
}
